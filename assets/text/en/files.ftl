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
error-not-a-box = it is not a box, so it is not changed; choose another name
error-too-large-to-open = not saved, as it could not be opened again: { $cause }
error-no-own-folder = there is no folder for your own files; set DUELYARD_HOME
error-cannot-rewrite = figures can be written back only into JSON and CSV; save the table as CSV, or export the catalogue
    .command-line = { error-cannot-rewrite } with `duelyard export`
error-is-a-folder = is a folder, not a file
error-file-too-large = it is too large: the limit is { $limit } MB
error-is-a-workbook = this is a workbook or an archive, not text; only a catalogue can be a workbook
error-utf32 = it is in UTF-32; save the file as UTF-8
error-empty-file = the file is empty
error-damaged-text = line { $line }: not { $encoding } text; save the file as UTF-8

## Workbooks

place-sheet-row = row { $row }
error-bad-workbook = this is no workbook that can be read: it is cut off, has a password, or is another kind of archive
error-damaged-workbook = the workbook is damaged: { $cause }
error-unsaved-formula = it is a formula with no saved value; open the workbook in Excel or LibreOffice, and save it
error-unpacks-too-large = it is too large once unpacked: the limit is { $limit } MB

## Writing figures back

apply-other-extension = the copy has the catalogue's own form, so its name must end in .{ $extension }; an export changes the form
apply-left-in-tuning = only the figures of creatures and moves are written, so keep the tuning for its other settings ({ $count }): { $keys }
apply-nothing = no figure is changed, so the copy is the same as the catalogue
apply-place-copy = the copy could not be read back
apply-no-place = the file has no cell of its own for { $keys }, so nothing is written; add the column, or export the catalogue
apply-side-effects = the file lacks some figures, which now follow from the new ones: { $figures }
apply-done = Figures written to { $file }: { $count }
