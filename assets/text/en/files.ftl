## Files

place-line = line { $line }
error-from-system =
    { $kind ->
       *[other] { $cause }
    }
error-cannot-read = cannot be read: { $cause }
error-cannot-write = cannot be written: { $cause }
error-cannot-make-folder = cannot be made a folder: { $cause }
error-folder-is-missing = its folder does not exist
error-not-a-plain-file = it is not a plain file
error-file-is-locked = another program has it open; close it there
error-in-use = it belongs to the catalogue in use, or is in use for something else; choose another name
error-endless-link = it is a link that leads back to itself
error-not-replaced = { $cause }, so it is not replaced; choose another name
    .command-line = { error-not-replaced }, or add --force
error-other-kind =
    it is there already, and is not { $kind ->
        [duelyard-replay] a replay
        [duelyard-settings] a file of settings
        [tuning] a tuning
        [picture] a picture
        [page] a page
        [notes] patch notes
       *[other] a file of this kind
    } with Duelyard's mark
error-edited-since = it has been edited since Duelyard saved it
error-other-contents = it is there already, with other contents
error-there-already = it is there already
columns-page-header = | column | meaning | choices |
error-not-a-box = it is not a box, so it is not changed; choose another name
error-too-large-to-open = not saved, as it could not be opened again: { $cause }
error-no-own-folder = there is no folder for your own files; set DUELYARD_HOME
error-cannot-rewrite = figures can be written back only into JSON, CSV, .xlsx and .ods; save the table as one of those, or export the catalogue
    .command-line = { error-cannot-rewrite } with `duelyard export`
error-is-a-folder = is a folder, not a file
error-file-too-large = it is too large: the limit is { $limit } MB
error-is-a-workbook = this is a workbook or an archive, not text; only a catalogue can be a workbook
error-nul-in-text = line { $line }: it has a NUL character, as UTF-32 and unmarked UTF-16 do; save the file as UTF-8
error-empty-file = the file is empty
error-damaged-text = line { $line }: not { $encoding } text; save the file as UTF-8

## Workbooks

place-sheet-row = row { $row }
error-bad-workbook = this is no workbook that can be read: it is cut off, has a password, or is another kind of archive
error-damaged-workbook = the workbook is damaged: { $cause }
error-unsaved-formula = { $cell } is a formula with no saved value; open the workbook in Excel, or in LibreOffice and press Ctrl+Shift+F9, and save it
error-error-cell = { $cell } holds the error { $error }; mend it in your spreadsheet
error-error-text = it holds the error { $error }; mend it in your spreadsheet
error-formula-cell = { $cell } holds a spreadsheet's formula, which the change would replace, so nothing is written; type a number there in the spreadsheet, or export the catalogue
error-merged-cell = { $cell } is hidden under a merged cell, so nothing is written; unmerge it
error-cell-not-found = { $cell } has no place of its own in the workbook, so nothing is written
warning-hidden-sheet = this sheet is hidden, and is read because no visible one takes its place
error-unpacks-too-large = it is too large once unpacked: the limit is { $limit } MB

## Writing figures back

apply-other-extension = the copy has the catalogue's own form, so its name must end in .{ $extension }; an export changes the form
apply-left-in-tuning = { $fighter ->
    [unit] the tables have no cell for some settings, so add their rows, or keep the tuning for them
   *[other] only the figures of creatures and moves are written, so keep the tuning for its other settings
    } ({ $count }): { $keys }
apply-nothing = no figure is changed, so the copy is the same as the catalogue
apply-place-copy = nothing is written, as the copy could not be read back
apply-no-place = the file has no cell of its own for { $keys }, so nothing is written; add the column, or export the catalogue
apply-side-effects = the copy would play otherwise than the tuning, so nothing is written. These follow from a changed cell, or share it: { $figures }
apply-other-rows = the copy would play otherwise than the tuning, so nothing is written: its table "{ $table }" would have other rows. If it has a row of totals, which would no longer fit, delete that
apply-uncomputed = formulas that depend on the new figures have no value until you open the copy in a spreadsheet and save it ({ $count }): { $cells }
apply-done = Figures written to { $file }: { $count }
place-document-row = row { $row }
error-one-table-only = this file is a single table, so it has no room for one called { $table }. Use Save as, and name a workbook or a folder.
error-cell-reads-otherwise = { $table }: row { $row }: { $heading }: "{ $text }" would read as "{ $found }" once it was saved, as happens in a cell that is merged or shown as a percentage. Change it in your spreadsheet, or use Save as with another kind of file.
error-table-heading = { $cell } is a heading of an Excel table, which only Excel can change. Change it there, or use Save as with another kind of file.
