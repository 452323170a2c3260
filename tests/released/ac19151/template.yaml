# It knows none of the documents' labels, so whatever it reads right was learned.
schema: dispatch
locale: en_GB
fields:
  buyer: {type: organization, required: true}
  due: {type: date}
  total: {type: money, currency: GBP, required: true}
  reference: {type: identifier}
  packers: {type: person-name, cardinality: many}
  lines: {type: rows, columns: {what: {type: text}, count: {type: integer}, cost: {type: money}}}
