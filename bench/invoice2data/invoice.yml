# For the commonest layout in ad-buy: the invoice that has an "Invoice Period".
issuer: station
keywords: [Invoice Period]
fields:
  contract_num: {parser: regex, regex: '\n(\d{5,8}[A-Z]?-\d+)\s', group: first}
  advertiser: {parser: regex, regex: '\d\d/\d\d/\d\d - \d\d/\d\d/\d\d\s*\n([A-Z][^\r\n]+)', group: first}
  gross_amount: {parser: regex, regex: 'Gross Total\s+\$([\d,]+\.\d\d)', group: last}
  flight_from: {parser: regex, regex: '\n(\d\d/\d\d/\d\d) - \d\d/\d\d/\d\d', group: first}
  flight_to: {parser: regex, regex: '\n\d\d/\d\d/\d\d - (\d\d/\d\d/\d\d)', group: first}
required_fields: [gross_amount]
