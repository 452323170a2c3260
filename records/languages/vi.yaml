# Vietnamese. en.yaml and ja.yaml explain the keys.
date_patterns: ["d 'tháng' M 'năm' y"]
birth_words: [ngày sinh]
