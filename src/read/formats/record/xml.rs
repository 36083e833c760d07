//! XML as values: an element is a map of its attributes and children.

use roxmltree::Node;

use super::code::is_grid;
use super::rows::is_island;
use super::value::Value;
use crate::data::yaml::guard::MOST_DEPTH;

pub(super) fn value<'t>(element: Node<'t, '_>, depth: usize) -> Value<'t> {
    // The spaces before the first row of a grid may be water.
    let text =
        |text: &'t str| Value::Text(if text.trim().contains('\n') { text } else { text.trim() }.into());
    let mut pairs: Vec<_> =
        element.attributes().flat_map(|pair| [text(pair.name()), text(pair.value())]).collect();
    let mut islands = Vec::new();
    for child in element.children().filter(|child| child.is_element() && depth < MOST_DEPTH) {
        let name = child.tag_name().name();
        match value(child, depth + 1) {
            island if is_island(&island) => {
                islands.extend(Some(island).filter(|_| !name.eq_ignore_ascii_case("bridge")))
            }
            inner if inner.text().is_some() || name == "size" => pairs.extend([text(name), inner]),
            // The bracket keeps `<puzzle>` from being taken for a record's key.
            map => pairs.extend([text(tag(child)), map]),
        }
    }
    let rows: Vec<_> = element.children().filter(|child| is_row(*child)).map(row).collect();
    match element
        .children()
        .filter(Node::is_text)
        .filter_map(|node| node.text())
        .find(|content| !content.trim().is_empty())
    {
        _ if !islands.is_empty() => pairs.extend([text("islands"), Value::List(islands)]),
        _ if is_grid(&rows) => pairs.extend([text("grid"), Value::List(rows)]),
        Some(content) if pairs.is_empty() => return text(content),
        Some(content) => pairs.extend([text("value"), text(content)]),
        None => {}
    }
    Value::Map(pairs)
}

fn is_row(node: Node) -> bool {
    node.tag_name().name().eq_ignore_ascii_case("row")
}

/// The text of a `<row>`, or of each cell in it.
fn row<'t>(element: Node<'t, '_>) -> Value<'t> {
    let text = |node: Node<'t, '_>| {
        let text = node.text().unwrap_or_default();
        // Where water has no sign, the spaces at the ends are cells.
        Value::Text(if text.contains(['.', '0', '-']) { text.trim() } else { text }.into())
    };
    let cells: Vec<_> = element.children().filter(Node::is_element).map(text).collect();
    if cells.is_empty() { text(element) } else { Value::List(cells) }
}

/// The bracket and the name that an element starts with.
fn tag<'t>(element: Node<'_, 't>) -> &'t str {
    let text = element.document().input_text().get(element.range()).unwrap_or_default();
    text.split([' ', '\n', '\t', '/', '>']).next().unwrap_or(text)
}
