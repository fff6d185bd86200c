error-unknown-doll = unknown doll "{ $name }"
chain-error-magnitude-not-whole = magnitude: stacks and poison are whole numbers, and this is { $magnitude }
chain-error-move-count = a doll has two primary moves, and at most { $limit } secondary ones
chain-error-no-trigger = secondary: { $name } has no trigger
chain-error-same-cell = at: { $earlier } and { $name } are both on the cell { $own }
chain-error-other-half = at: { $name } at { $own } is off the half that { $earlier } has at { $other }
chain-error-off-its-half = at: { $name } at { $cell } is off its half: side { $side } has the columns { $first } to { $last }
