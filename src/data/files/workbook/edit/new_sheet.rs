//! Adding an empty sheet to a workbook.

use std::collections::HashMap;

use quick_xml::escape::escape;

use super::repacked;
use crate::{
    data::files::workbook::{
        ODS_CONTENT, damaged, open_archive, part,
        xlsx::{LINKS, WORKBOOK, attribute, from_tags, sheet_parts},
    },
    text::{Result, message},
};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "[Content_Types].xml";

/// The workbook with a sheet called `title`, which is added after its others unless it has one.
pub fn with_sheet(bytes: &[u8], title: &str) -> Result<Vec<u8>> {
    let mut archive = open_archive(bytes).map_err(|_| message!("error-cannot-rewrite"))?;
    let (name, mut texts) = (escape(title), HashMap::new());
    let file = (1..).map(|number| format!("worksheets/sheet{number}.xml"));
    let file = file
        .into_iter()
        .find(|file| archive.index_for_name(&format!("xl/{file}")).is_none())
        .unwrap_or_default();
    let path = format!("xl/{file}");
    if let Ok(xml) = part(&mut archive, ODS_CONTENT) {
        const END: &str = "</table:table>";
        let end = xml.rfind(END).ok_or_else(|| damaged(END))? + END.len();
        let row = "<table:table-column/><table:table-row><table:table-cell/></table:table-row>";
        if !from_tags(&xml, "table", |tag| attribute(tag, "name"))?
            .iter()
            .any(|own| own == title)
        {
            let (before, after) = xml.split_at(end);
            texts.insert(
                ODS_CONTENT,
                format!("{before}<table:table table:name=\"{name}\">{row}{END}{after}"),
            );
        }
    } else if !sheet_parts(&mut archive)?
        .iter()
        .any(|(own, _)| own == title)
    {
        let book = part(&mut archive, WORKBOOK)?;
        let numbers = from_tags(&book, "sheet", |tag| {
            attribute(tag, "sheetId")?.parse::<u32>().ok()
        })?;
        let number = numbers.into_iter().max().unwrap_or(0) + 1;
        let (links, id) = (
            format!("{SCHEMAS}/officeDocument/2006/relationships"),
            format!("rIdSheet{number}"),
        );
        let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
        for (own, list, entry) in [
            (
                WORKBOOK,
                "sheets",
                format!(
                    "sheet xmlns:r=\"{links}\" name=\"{name}\" sheetId=\"{number}\" r:id=\"{id}\""
                ),
            ),
            (
                LINKS,
                "Relationships",
                format!("Relationship Id=\"{id}\" Type=\"{links}/worksheet\" Target=\"{file}\""),
            ),
            (
                TYPES,
                "Types",
                format!("Override PartName=\"/{path}\" ContentType=\"{kind}\""),
            ),
        ] {
            texts.insert(
                own,
                with_entry(&part(&mut archive, own)?, list, &entry).ok_or_else(|| damaged(own))?,
            );
        }
        let sheet = format!(
            "<worksheet xmlns=\"{SCHEMAS}/spreadsheetml/2006/main\"><sheetData/></worksheet>"
        );
        texts.insert(
            &path,
            format!("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{sheet}"),
        );
    }
    repacked(&mut archive, &texts).map_err(damaged)
}

/// The XML with an empty element at the end of the element `list`, under the same prefix.
fn with_entry(xml: &str, list: &str, entry: &str) -> Option<String> {
    let name = xml.rfind(&format!("{list}>"))?;
    let (before, after) = xml.split_at(xml[..name].rfind("</")?);
    Some(format!(
        "{before}<{}{entry}/>{after}",
        &xml[before.len() + 2..name]
    ))
}
