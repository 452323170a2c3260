schema: property-application
description: Applications for a loan secured on a property, with their valuations and letters
locale: en_GB

sections:
  applicant:
    headings: ["[First|Main] applicant[s] [details|information]", About you, "(Your|Personal|Contact) details", "Borrower[s] [details]"]
  current_home:
    headings: ["[Your|Applicant's] (current|present|home|residential) (address|home)", Where you live now]
    scope: {role: residence}
  previous_home:
    headings: ["[Your] previous address[es]", Address history]
    scope: {role: residence, period: past}
  correspondence:
    headings: ["(Correspondence|Mailing|Postal) address ...", Address for correspondence, Correspondence]
    scope: {role: correspondence}
  security:
    headings: ["[The] property [details|address]", "[The] security [address|details|property]", Subject property,
               "Property (to be|being|offered as) (mortgaged|purchased|bought|valued|security)"]
    scope: {role: security}
  loan: {headings: ["[The] (loan|mortgage) [details|required|requested]", Your loan]}
  existing_loans: {headings: ["(Existing|Current) (loan*|mortgage*|borrowing)"]}
  advisers: {headings: ["[Your] (solicitor*|broker*|adviser*|valuer*|surveyor*|employer*) [details]", Employment]}

fields:
  applicant.name:
    type: person-name
    required: true
    description: The person who applies for the loan
    labels: ["(Applicant|Borrower|Client|Customer)[s] [full] [name]", "Name of (applicant|borrower)", Full name]
    not_sections: advisers
    otherwise:
      - {labels: [Name], sections: applicant}
      - {phrases: ["on behalf of {}", "my name is {}", "(our|my) client[s] {}"]}
      - {labels: ["Yours (sincerely|faithfully)", Name]}
  applicant.email:
    type: email
    description: The applicant's e-mail address
    labels: ["E-mail [address]", Applicant, "Contact [details]"]
    not_sections: advisers
    otherwise: [{any_value: true, sections: applicant}, {phrases: "(reach|contact|e-mail) me ... {}"}]
  applicant.phone:
    type: phone
    description: The applicant's phone number
    labels: ["(Phone|Telephone|Tel|Mobile) [number|no]", Applicant, "Contact [details|number]"]
    not_sections: advisers
    otherwise: [{any_value: true, sections: applicant}, {phrases: "(reach|contact|call) me ... {}"}]
  applicant.current_address:
    type: postal-address
    description: Where the applicant lives now
    labels: ["[Applicant's] (current|present|home|residential) address"]
    phrases: ["I [currently] (live|reside) at {}", "(currently living|residing) at {}"]
    not_sections: [correspondence, security, previous_home, advisers]
    not_near: [previous, former]
    scope: {role: residence}
    otherwise:
      - {labels: [Address], any_value: true, sections: current_home}
      - {labels: [Address], sections: applicant}
  applicant.correspondence_address:
    type: postal-address
    description: Where letters are to be sent
    labels: ["(Correspondence|Mailing|Postal) address", Address for correspondence]
    phrases: ["(send|address) ... (correspondence|letters|post) to {}", "write to me at {}"]
    not_sections: [current_home, security, previous_home, advisers]
    not_near: [previous, former]
    scope: {role: correspondence}
    otherwise: [{labels: [Address], any_value: true, sections: correspondence}]
  property.address:
    type: postal-address
    required: true
    description: The property on which the loan is secured
    labels: ["(Property|Security) address", Subject property, Property, Security, "Address of [the] property ...",
             "Property (to be|being|offered as) (mortgaged|purchased|security)"]
    phrases: ["(purchase of|purchase|buy|buying|remortgage|secured on|secured against) [the|a] [property|house|flat|home] [at|known as] {}"]
    not_sections: [current_home, correspondence, previous_home, advisers]
    scope: {role: security}
    otherwise: [{labels: [Address], any_value: true, sections: security}]
  loan.requested_amount:
    type: money
    currency: GBP
    required: true
    description: The amount that the applicant asks to borrow
    range: [1000, 5000000]
    labels: ["[Requested] (loan|mortgage|advance) (amount|required|requested) [required|requested]", "Amount (requested|required|of loan)",
             Requested amount]
    phrases: ["(borrow|loan of|mortgage of|advance of) {}"]
    not_sections: existing_loans
    not_near: [existing, outstanding]
    not_phrases: ["(not|no longer|never) ... (borrow|loan of|mortgage of) {}"]
    otherwise: [{labels: [Amount], sections: loan}]

specialists:
  applicant: {fields: [applicant.name, applicant.email, applicant.phone], avoid: [A solicitor's or a valuer's details]}
  addresses:
    fields: [property.address, applicant.current_address, applicant.correspondence_address]
    avoid: [Taking one role's address for another's]
  loan: {fields: loan.requested_amount, avoid: [The purchase price, The valuation, An existing loan]}
