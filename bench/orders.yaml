schema: orders
locale: en_GB
fields:
  number: {type: identifier, required: true, labels: [Order number]}
  buyer: {type: organization, required: true, labels: [Buyer]}
  total: {type: money, currency: GBP, required: true, labels: [Total]}
  due: {type: date, labels: [Due]}
