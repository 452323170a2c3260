# Words for fictitious statistical tables. Each header has another wording, for templates that do not quote it.
heads:
  Number: how many there are
  Rate: the rate
  Total: the total over all groups
  Male: figure for males
  Female: figure for females
  Urban: value in urban areas
  Rural: value in rural areas
  Mean: the mean value
  Median: the median value
  Imports: what was imported
  Exports: what was exported
  Number of farms: farm count
  Area under cultivation: cultivated area
  Average annual change: the yearly change, on average
  Persons employed full time: full-time employees
  Cases reported: number of reported cases
  Share of all households: household share
  Net revenue (EUR million): revenue, net
  Length of track in use (km): track length
  Applications received during the year: how many applications came in
  Standard error: the standard error of the estimate
  Sample size: size of the sample
spanners: [Public schools, Private schools, Northern region, All vessels, Coastal waters, Age of the head of household,
  First survey, Change since the last count, Men, Women, Estimated, Type of holding, EU, Licences in force at the end of the year]
series:
  - ["2007", "2008", "2009", "2010", "2011", "2012", "2013", "2014"]
  - [2003–04, 2004–05, 2005–06, 2006–07, 2007–08, 2008–09, 2009–10, 2010–11]
  - [Under 18, 18–24, 25–34, 35–44, 45–54, 55–64, 65–74, 75 and over]
  - [Q1, Q2, Q3, Q4, Q5, Q6, Q7, Q8]
  - [Grade 1, Grade 2, Grade 3, Grade 4, Grade 5, Grade 6, Grade 7, Grade 8]
  - [5%, 10%, 25%, 50%, 75%, 90%, 95%, 99%]
  - ["1", "2", "3", "4", "5", "6", "7", 8 or more]
units: [(%), (tonnes), (1 000), (n), (per 100), (days)]
stubs: [Characteristic, Region, Type of activity, Item, State or district, Year and group]
names: [Aldmere, Brackwater, Corrin, Dunhollow, East Varrow, Fenwick Isles, Greyhaven, Hollin, Isk, Jorvale, Kestrel Bay,
  Lower Marn, Mirefield, New Oster, Orrel, Pell and Tarn, Quarn, Rookwood, Saint Ebba, Thornmoor, Ulden, Vell, West Arden, Yarrow]
labels: [Fishing and aquaculture, Mining, "Manufacture of food products, beverages and tobacco", Construction,
  Wholesale and retail trade and the repair of motor vehicles, Transport, Hotels and restaurants, Less than 5 years of service,
  Completed high school or holds an equivalent certificate, "Some college, no degree", Other, Not reported,
  Households with children under 18, Owned with a mortgage, Rented (including rent free), Public Health and Social Work,
  "Income of $25,000 to $49,999", Receives support from the Rural Development Fund, Two or more, Education, Forestry,
  Water supply and waste management, 100 or more employees, Self-employed]
sections: [Sex, Level of education, Coastal districts, "Size of firm:", Inland districts, Percent distribution, Tenure]
remarks: [["Yes", "No"], [High, Medium, Low], [Annual survey, Register, Estimate by the national office from older counts],
  [Reported by each district once a year and checked against the register, No data are collected, Voluntary]]
blanks: ["–", "—", "-", "...", n.a., NA, †, ‡, "#", "*", (X), ":", x, <0.1]
titles: [Holdings and their output, "Number and percentage of persons in the labour force, by selected characteristics and by
  the region in which they lived at the time of the survey: 2007 to 2014", Licences by district, Reported cases]
headnotes: ["[In thousands]", "(Percent, unless stated otherwise)", "[Data are based on household interviews of a sample of the population]"]
notes: ["Source: Fictitious Office of Statistics, 2015.", "NOTE: Detail may not sum to totals because of rounding. Figures
  for 2009 were revised in 2011 and differ from those in 3 earlier reports.", "<sup>1</sup> Includes 12 holdings that gave no answer.",
  "– Not available.&emsp;&emsp;&emsp;† Not applicable."]
