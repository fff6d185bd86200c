error-unknown-doll = boneco desconhecido "{ $name }"
chain-error-magnitude-not-whole = magnitude: acúmulos e veneno são números inteiros, e este é { $magnitude }
chain-error-move-count = um boneco tem dois golpes primários, e no máximo { $limit } secundários
chain-error-no-trigger = secondary: { $name } não tem gatilho
chain-error-same-cell = at: { $earlier } e { $name } estão na mesma casa, { $own }
chain-error-other-half = at: { $name }, em { $own }, está fora da metade que { $earlier } ocupa em { $other }
chain-error-off-its-half = at: { $name }, em { $cell }, está fora da sua metade: o lado { $side } tem as colunas de { $first } a { $last }
