schema: heritage
description: Museums, libraries, archives and galleries that are named in running text
hints_in_name: '(?:^|[-_ ])country[-_=](?P<country>[A-Za-z]{2})(?![A-Za-z])'

fields:
  institutions:
    type: rows
    description: Each named physical museum, library, archive or gallery, once
    columns:
      name: {type: organization}
      type: {type: choice, choices: [museum, library, archive, gallery]}
      city: {type: text}
      country: {type: identifier}
      country_basis: {type: choice, choices: [explicit, inferred, unknown]}
      isil:  # ISO 15511: a prefix, a hyphen and at most 11 characters. Without the word, it must look like no other code.
        type: identifier
        pattern: '(?:\bISIL\b[^.;\n]{0,18}?(?<![\w-])|(?<![\w/-])(?=(?:NL|DE|BE|FR|GB|US|AT|CH|IT|ES|JP|DK|FI|NO|AU|CA|BR)-(?:[A-Z][a-z]+[A-Z]|\d{6})))([A-Z]{1,4}-[A-Za-z0-9](?:[A-Za-z0-9/:-]{0,9}[A-Za-z0-9])?)(?![\w/-])'
        format: '\1'
      wikidata: {type: identifier, pattern: '(?:(?i:wikidata)[^\s)]{0,20}?[\s:(]{0,3}(?:ID:? )?|\()(Q[1-9]\d{0,9})\b', format: '\1'}
      viaf: {type: identifier, pattern: '(?i:viaf(?:\.org(?:/\w+)?/viaf/|(?: id| number)?(?: is)?[:# ]+))([1-9]\d(?:\d{0,7}|\d{17,20}))\b', format: '\1'}

    entities:
      kinds:
        museum:
          words: ["*museum", museo, museu, musée, muzeum, muzium, "*museet", "*pinakothek", pinacoteca, pinacothèque,
                  glyptothek, "kunsthal[le]", kunsthaus, "kunstsammlung[en]", oudheidkamer, herinneringscentrum]
          plurals: [museums, "*musea", "*museen", museos, museus, musées, musei]
          weak_words: [house, "*huis", "*haus", casa, maison, collection, collectie, colección, coleção, sammlung, memorial,
                       centrum, kabinet]
          allow:
            # Names that are only a nationality and the kind
            - (British|Australian|Indian|Egyptian|Russian|Deutsches) Museum
            - "* [*] (Art|History) (Center|Centre)"
            # World-famous names with no word for their kind
            - "[Musée du] Louvre [Abu Dhabi|Lens]"
            - "(Prado|Guggenheim|Smithsonian|MoMA|Ashmolean|Quai Branly|Reina Sofía|Albertina|Naturalis|Teylers)"
            - "(Centre [Georges] Pompidou|Getty (Center|Villa)|Frick Collection|Wallace Collection|Art Institute of Chicago)"
            - "(Smithsonian Institution|Victoria and Albert [Museum]|Boijmans Van Beuningen|Paleis Het Loo|Yad Vashem)"
        library:
          words: [library, "*bibliotheek", biblioteca, bibliotheca, bibliothèque, "*bibliothek", "*bibliotek[et]", biblioteka,
                  perpustakaan, médiathèque, hemeroteca]
          plurals: [libraries, "*bibliotheken", bibliotecas, bibliothèques]
          weak_words: [athenaeum]
          allow: [British Library, Bodleian, Library and Archives Canada]
        archive:
          words: [archive, archives, "*archief", archivo, arquivo, archivio, "*archiv", "*arkiv[et]", arsip, arkib, cinemateca,
                  cinémathèque, filmoteca]
          plurals: ["*archieven", archivos, arquivos]
          allow: ["[(Regionaal|Het)] Historisch Centrum * [*]", "* Historisch Centrum", "* [*] Record Office [*]", "Erfgoedcentrum * [*]",
                  National Archives and Records Administration, NIOD, "[Nederlands Instituut voor] Beeld en Geluid", Tresoar]
        gallery:
          words: [gallery, galerie, galería, galeria, galleria, "*galerie", "*galerij", galeri]
          plurals: [galleries, galeries, galerías, galerijen]
          allow: [Uffizi, "Tate [Modern|Britain|Liverpool|St Ives]"]

      # As the noun of a name ("Library Association"), or of its definition ("is a network of"), these rule it out.
      other_kinds:
        association: [federation, "association[s]", council, society, committee, commission, union, alliance, coalition, consortium,
                      cooperative, group, friends, directorate, ministry, agency, authority, board, "*federatie", "*vereniging",
                      "*genootschap", "*raad", "*commissie", koepel*, samenwerkingsverband, ministerie, fédération, federación,
                      asociación, associação, "*verband", "*verein", conseil, consejo, dirección, "*bund"]
        organisation: [organisation, organization, foundation, trust, fund, charity, company, corporation, "*organisatie", stichting,
                       "*fonds", fundación, fundação, fondation, stiftung, service, services, dienst]
        network: [network, platform, portal, database, website, aggregator, resource, beeldbank, catalogue, catalog,
                  system, standard, identifier, software, app, "*netwerk", "*portaal", "*databank", red, rede, réseau, "*netzwerk",
                  sistema]
        project: [project, programme, program, initiative, initiatief]
        department: [department, faculty, studies, studien, afdeling, faculteit, vakgroep, departamento, facultad, faculdade, faculté,
                     fakultät, course, degree]
        facility: [café, cafe, restaurant, shop, store, fablab, makerspace, lab, labs, wing, floor, room, hotel, "*winkel", "*vleugel", "*zaal",
                   staff, director, curator, officer, manager, assistant, card, pass, "*kaart"]
        publication: [blog, journal, magazine, bulletin, review, newsletter, press, book, series, act, law, code, guidelines, handbook, manual, thesaurus, report, guide, "*tijdschrift",
                      "*wet", revista]
        event: [conference, congress, symposium, fair, festival, award, awards, prize, day, night, week, month, "*nacht", "*prijs", "*weekend", forum, summit]
        district: [square, street, road, avenue, quarter, district, island, mile, station, "*plein", "*straat", "*kwartier", "*insel"]
      may_also_be: [organisation, project, department, facility, district]  # a named museum that "is a foundation" is still a museum
      other_things: [palace, castle, park, garden, gardens, zoo, church, cathedral, temple, theatre, theater, opera, stadium, tower, bridge,
                     building, hall, pavilion, school, academy, école, escuela, escola, "*schule", hospital, river, city, "(centre|center)", paleis, kasteel, "*kerk", "*gebouw",
                     "*school", academie, palacio, palácio, palais, château, schloss, parque, teatro, architect, painter, artist, schilder]
      parents: [university, college, "*universiteit", universidad, universidade, université, universität, hogeschool]
      generic: [university, public, local, city, town, main, new, old, other, open, academic, research, school, community, municipal,
                regional, county, mobile, private, special, art, history, information, photo, picture, image, music, european, international, openbare, gemeentelijke,
                universiteitsbibliotheek, universitätsbibliothek, pública, publique, öffentliche, universitaire]
      titles: [national, royal, koninklijk*, nationaal, nacional, state]
      inner_words: ["national[e|es]", "royal[e|es]", "municipal[e|es]", "départemental[e|es]", centrale, "*ique[s]", "*onne", "*aine",
                    "*aire[s]", "*ienne", "*elle", "*aise",
                    arts, beaux-arts, moderne, contemporain, naturelle, décoratifs, quai]  # French writes them small
      likely_in:  # world-famous names, and the languages' own words
        GB: [Victoria and Albert, Bodleian, Ashmolean, Pitt Rivers, Tate, Wallace Collection]
        US: [Metropolitan Museum of Art, Smithsonian, Library of Congress, Getty, MoMA, Frick Collection]
        FR: [musée, bibliothèque, Louvre]
        BE: [musée, bibliothèque]
        CH: [musée, bibliothèque, "[*] * für"]
        DE: ["[*] * für"]
        AT: ["[*] * für"]
        CA: [musée, bibliothèque]
        ES: ["[Museo [Nacional] del] Prado"]
        IT: [Uffizi]
      deny: [IFLA, ICOM, ICOMOS, ICA, UNESCO, LIBER, EBLIDA, Europeana, WorldCat, Wiki*, GLAM, Internet Archive, "web archive[s]",
             "(digital|digitale|digitaal|online|virtual|virtuele|virtueel) [public] (library|libraries|museum|archive*|archief|bibliotheek|bibliothek)",
             "(biblioteca|bibliothèque|hemeroteca|archivo|arquivo|museo|museu) [nacional] (digital|virtual|numérique)", Open Library, European Library,
             Biodiversity Heritage Library, Wayback Machine, Archives Hub, Archives Portal Europe,
             "(library|archival) science[s]"]
