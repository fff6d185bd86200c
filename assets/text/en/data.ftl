## Names. `names::unknown` finds the message for a noun by its id: `error-unknown-NOUN`.

error-unknown = unknown { $what } "{ $name }"
error-unknown-aim = unknown aim "{ $name }"
error-unknown-aim-for-a-pairing = unknown aim for a pairing "{ $name }"
error-unknown-category = unknown category "{ $name }"
error-unknown-column = unknown column "{ $name }"
error-unknown-constant = unknown constant "{ $name }"
error-unknown-creature = unknown creature "{ $name }"
error-unknown-creature-in-the-box = unknown creature in the box "{ $name }"
error-unknown-cup = unknown cup "{ $name }"
error-unknown-family = unknown family "{ $name }"
error-unknown-field = unknown field "{ $name }"
error-unknown-sheet = unknown sheet "{ $name }"
error-unknown-fighter = unknown fighter "{ $name }"
error-unknown-key = unknown key "{ $name }"
error-unknown-move = unknown move "{ $name }"
error-unknown-ruleset = unknown ruleset "{ $name }"
error-unknown-species = unknown species "{ $name }"
error-unknown-type = unknown type "{ $name }"
error-unknown-value = unknown value "{ $name }"
error-no-such-figure = unknown figure of a { $record } "{ $name }"
error-no-such-preset = unknown { $rules } preset "{ $name }"
error-ruleset-renamed = the ruleset { $old } is now called { $new }
warning-not-in-catalogue = { $fighter } is left out, as the catalogue lacks its species
warning-go-has-changed = it was made for GO's rules of May 2026. The rules and the built-in figures have changed since, and it now plays under those of November 2026
error-preset-is-now-a-ruleset = there is no preset { $old } any more: leave it out, and choose the ruleset { $new }, as with --rules { $new }
error-did-you-mean = { $cause }; did you mean { $names }?
error-expected-one-of = { $cause }; expected one of { $names }
error-name-not-one-line = it must be one line of text, not empty, of at most { $limit } characters

## Numbers

error-number-with-comma = "{ $text }" is not a number; write decimals with a point, and no other commas
error-not-a-number = "{ $text }" is not a number
error-not-a-switch = "{ $text }" is neither true nor false
error-out-of-range = { $shown } is out of range: it must be from { $low } to { $high }
error-not-whole = { $number } is not a whole number
error-percent-as-whole = { $text } is a percentage; write a whole number, with no sign
error-ambiguous-number = "{ $text }" is ambiguous: it could be { $point } or { $comma }; write numbers with no mark between thousands, and a 0 after three decimals

## JSON

error-json-cut-off = the file is cut off at line { $line } column { $column }
error-json-invalid = not valid JSON: { $cause } at line { $line } column { $column }
error-json-too-deep = line { $line }: it is nested too deeply: the limit is { $limit } levels
error-json-at = { $cause } at line { $line } column { $column }
error-json-unexpected = { $cause }
error-missing-field = missing field `{ $field }`
error-duplicate-field = duplicate field `{ $field }`
error-other-format = format: expected "{ $name }", found { $found }
error-no-format = not a { $name } file: it has no "format" field
error-newer-version = version: { $version } is newer than this Duelyard reads ({ $known }); update Duelyard
error-bad-version = version: expected a whole number from 1 to { $known }

## Tables

error-no-header = it is neither JSON nor a table with a header: none of its first { $lines } lines has a column "{ $title }"
error-column-twice = two columns are called "{ $title }"; rename or delete one
    .command-line = two columns are called "{ $title }"; rename or delete one, or choose with --column
error-open-quote = line { $number }: a quote is opened and never closed
error-too-many-cells = it has { $cells } cells under a header of { $columns }; a cell with a { $delimiter } in it needs quotes
error-csv-cut-off = the file is cut off at line { $number }
error-too-many-table-cells = it has too many cells: the limit is { $limit }
error-not-key-and-value = expected [SECTION] or Key = value

## Catalogues

warning-unread-file =
    { $count ->
        [1] { $file } is no table that Duelyard uses, and is not read
       *[other] tables that Duelyard does not use are not read: { $file }
    }
warning-own-tuning-left-out = it is for other rules than { $rules }, and is not applied
warning-own-tuning-replaced = it names its ruleset, so it takes the place of the game's own tuning, and these go back to their defaults: { $keys }. To change only some settings, write just their keys and values
oddity-unread_columns = Columns and fields that no rule reads
warning-summary-row = it only sums up the other rows, and is left out
error-misspelt-column = unknown column "{ $name }"; did you mean { $meant }?
error-misspelt-table = unknown table "{ $name }"; did you mean { $meant }?
error-misspelt-file = unknown file "{ $name }"; did you mean { $meant }?
error-misspelt-type = the table of types names "{ $name }", which no creature or move has; did you mean { $meant }?
error-misspelt-knob = no formula uses the knob { $name }; did you mean { $meant }?
advice-misspelt = If it is your own, and no rule should read it, start its name with #.
error-folder-has-no-table = this folder holds no CSV table, such as species.csv
error-table-twice = { $one } and { $other } are the same table; keep one
error-no-table = it has no list or table of "{ $table }"
error-empty-table = it holds no { $table }
error-table-too-long = it holds { $rows } { $table }: the limit is { $limit }
place-row = { $row } ({ $name })
error-empty-cell = it is empty or null
error-no-column = it has no column for { $fields }. Its headings are: { $headings }
advice-column = Choose which to take in the Columns dialog.
    .command-line = Say which to take for each, as in --column { $field }=HEADING.
advice-sheet = If that is the wrong table, choose one of { $names }.
    .command-line = If that is the wrong table, add --sheet NAME, with one of { $names }.
advice-own-types = Our types are { $types }. For others, add a table of types, or choose "Own types" in the Columns dialog.
    .command-line = Our types are { $types }. For others, add a table of types, or add --own-types.
error-too-many-types = it has too many types of its own: the limit is { $limit }
advice-type-not-in-chart = Add each such type to the table of types, or choose "Own types" in the Columns dialog to make it neutral.
    .command-line = Add each such type to the table of types, or add --own-types to make it neutral.
warning-type-not-in-chart = the table of types does not name "{ $name }", so it is neutral to and from every type
warning-chart-without-effects = its table of types gives no effects, so the built-in chart is used
error-chart-direction = its name or its title suggests that the rows of the chart defend, and its corner does not say. Write attacker or defender in the corner cell; or if the rows attack, call the table "types", with no title
error-unread-chart = { $name } seems to hold a chart of types, and is not read; call it "types", or start its name with # to play the built-in chart
error-chart-bonus = an effect is a factor, and { $text } is a bonus; write +50% as 1.5 or 150%
error-chart-unknown-list = the column "{ $name }" lists types, and its effect is unknown; call it weaknesses, resistances or immunities, or write the chart as a grid
error-chart-missing-row = the chart has a column for "{ $name }", but no row
error-chart-missing-column = the chart has a row for "{ $name }", but no column
error-chart-no-attacker = this row of the chart names no attacker
error-chart-row-twice = "{ $name }" has a row already: { $row }
error-chart-pair-twice = { $attacker } on { $defender } is given already: { $row }
error-type-name = "{ $name }" cannot name a type: it needs a letter, and must not be a heading such as attacker or colour
error-not-a-colour = "{ $text }" is not a colour; write one as #ff8800, or by its English name
error-column-without-source = expected FIELD=SOURCE, found "{ $text }"
error-no-such-heading = { $field }: there is no heading or path "{ $source }". Its headings are: { $headings }
error-no-sheets = it is one table, and has no sheets
error-which-sheet = it has no table called "{ $table }"; choose one of { $names }
    .command-line = it has no table called "{ $table }"; add --sheet NAME, with one of { $names }
error-bad-rows = { $count } rows cannot be read:
warning-rows-left-out =
    { $count ->
        [1] 1 row is left out:
       *[other] { $count } rows are left out:
    }
and-more-rows = and { $count } more
advice-skip-bad-rows = To load the rest, choose "Leave out bad rows" in the Columns dialog.
    .command-line = To load the rest, add --skip-bad-rows.
error-expected-switch = expected true or false
json-object = an object
json-list = a list
json-text = text
json-number = a number
json-names = a list of names
error-expected-other = expected { $wanted }, found { $found }
error-catalogue-of-other-game = this catalogue is for another game ({ $game }, not { $own }); use it with the ruleset { $rules }
    .command-line = this catalogue is for another game ({ $game }, not { $own }); use it with --rules { $rules }
error-no-export = the catalogue of { $game } cannot be exported
error-export-name = a catalogue has several tables, so it is exported as a folder, or as .xlsx, .ods or .json
warning-export-without-tuning = one file holds only the tables, so open it with the same tuning or settings; an export to a folder has both
error-no-figures = the catalogue of { $game } has no figures that can be set
figure-key =
    { $table ->
        [type] type.ATTACKER.DEFENDER
       *[other] { $table }.NAME.FIGURE
    }
one-or-other = { $one } or { $other }
error-dotted-key = a dotted key is a.KEY, b.KEY, { $keys }
error-figure-not-numeric = { $figure } is not a number
error-name-has-no-letter = name: it needs a letter or a digit
error-name-twice = name: { $row } has it too
error-type-count = a species has one type, or two different ones

## Fighter strings and settings

error-expected-one-fighter = expected one fighter, found a team
error-empty-fighter = it is empty; name a fighter, as in NAME, or a team, as in NAME+NAME
error-control-character = it has a control character in it
error-nameless-fighter = a fighter needs a name, as in NAME or NAME:KEY=VALUE
error-key-without-value = expected KEY=VALUE, found "{ $pair }"; lists are joined by / and decimals take a point
error-setting-without-value = expected KEY=VALUE, found "{ $text }"
error-key-needs-fighters = { $key } is a fighter's key, so it needs two fighters
place-fighter = fighter "{ $text }"
error-needs-a-person = { $setting } needs a person at the window
    .command-line = { $setting } needs a person at the window; `duelyard watch` opens one
warning-cannot-learn = { $species } cannot learn { $attack }

## Tuning files

error-catalogue-as-tuning = this is a catalogue, not a tuning
error-tuning-of-other-rules = rules: this tuning is for "{ $rules }", not "{ $own }"
error-stray-tuning-field = unknown field "{ $field }"; settings go under "set", and options for reading the catalogue under "read"
error-tuning-not-an-object = expected an object of constants, such as { "{" }"NAME": 0.5{ "}" }
error-null-setting = null is not a value
error-object-as-setting = expected a value, found an object

## Boxes

error-team-in-box = "{ $fighter }" is a team; a box holds one creature to an entry
error-table-as-box = this is a table, not a box
    .command-line = this is a table, not a box; `duelyard box import` takes Poke Genie's or PvPoke's export
error-no-import = no other program's box can be imported for { $rules }
box-imported = Creatures added to the box: { $added }. There already: { $there }.
    .command-line = Creatures added to { $path }: { $added }. There already: { $there }. `duelyard box --rules { $rules }` lists them.
error-not-of-the-catalogue = "{ $fighter }" is not a creature of the catalogue
error-name-taken-in-box = the box already has a creature called "{ $name }"
error-bad-name-in-box = a name is one line, with a letter or a digit in it
