# Hebrew. en.yaml explains the keys.
tables:
  sums: [סך הכל, סך הכול, סה"כ, סה״כ]
