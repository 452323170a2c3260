locale: en_GB
form: txt
fields:
  lender: {type: organization, description: '', value: Pennant Mutual Finance Limited, also: {creditor_name: who advances the money, financier: ''}}
  borrower: {type: organization, description: '', value: Skerry Oyster Company Ltd, also: {debtor_name: '', obligor: the party that takes the loan}}
  agreement_date: {type: date, description: '', value: '2027-03-15', also: {dated: when it was made, contract_date: ''}}
  principal: {type: money, description: '', value: 185000, also: {loan_amount: sum lent, facility_size: ''}}
  interest_rate: {type: percent, description: Normal yearly rate, value: 0.074, also: {coupon: not the default rate, rate_pa: ''}}
  monthly_instalment: {type: money, description: '', value: 3698.24, also: {repayment_amount: each regular payment, emi: ''}}
  maturity_date: {type: date, description: '', value: '2032-04-01', also: {final_repayment: when all must be repaid, loan_end: ''}}
  guarantors: {type: person-name, cardinality: many, description: '', value: [Morwenna Trelask, Jago Trelask], also: {sureties: individuals who stand behind the debt, personal_guarantees_by: ''}}
  collateral: {type: text, cardinality: many, description: Assets charged, value: [the workboat Curlew II, the depuration plant], also: {security: what is pledged, secured_assets: ''}}
  apr: {type: percent, description: Annual percentage rate of charge, value: null, also: {effective_annual_cost: including fees, APR: ''}}
document: |2
  THIS LOAN AGREEMENT is made on the 15th day of March 2027

  BETWEEN
  (1) Pennant Mutual Finance Limited (no. 07719904) of 3 Assay Yard, Truro; and
  (2) Skerry Oyster Company Ltd (no. 12088431) of The Slip, Porthennis.

  WHEREAS the second party ("the Company") wishes to clear its overdraft of
  £42,000 with Western Counties Bank plc and to buy a new grading line, and the
  first party ("Pennant") is willing to lend for those ends:

  1   Pennant shall advance £185,000 in one sum on 1 April 2027, keeping back an
      arrangement fee of £2,775.

  2.1 Interest runs at a fixed 7.4 per cent a year.
  2.2 Any sum paid late bears 11.4 per cent instead until it is paid.

  3   The Company shall make 60 monthly payments of £3,698.24, the first on
      1 May 2027, and whatever remains shall be paid on 1 April 2032. It may repay
      early after 1 April 2029 on paying 2 per cent of the balance.

  4   The debt is secured on the workboat Curlew II and on the depuration plant.
      The Company's delivery van is not charged.

  5   Morwenna Trelask and Jago Trelask, its directors, each guarantee payment
      up to £50,000.

  6   The Company shall borrow no more than £25,000 elsewhere and shall send its
      accounts within 6 months of each year end.

  EXECUTED as a deed by Alaric Boone for Pennant and by Morwenna Trelask for the
  Company, in the presence of Senara Quick, solicitor.

  (Fictitious; of no legal effect.)
