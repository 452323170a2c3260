schema: book
fields:
  title: {type: text, labels: [Title]}
  isbn: {type: isbn, labels: [ISBN]}
