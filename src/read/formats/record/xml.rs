//! XML as values: an element is a map of its attributes and children.

use roxmltree::Node;

use super::rows::is_island;
use super::value::Value;
use crate::data::yaml::guard::MOST_DEPTH;

pub(super) fn value<'t>(element: Node<'t, '_>, depth: usize) -> Value<'t> {
    let text = |text: &'t str| Value::Text(text.trim().into());
    let mut pairs: Vec<_> =
        element.attributes().flat_map(|pair| [text(pair.name()), text(pair.value())]).collect();
    let mut islands = Vec::new();
    for child in element.children().filter(|child| child.is_element() && depth < MOST_DEPTH) {
        match (child.tag_name().name(), value(child, depth + 1)) {
            (_, island) if is_island(&island) => islands.push(island),
            (name, word @ Value::Text(_)) => pairs.extend([text(name), word]),
            // The brackets keep `<puzzle>` from being taken for a record's key.
            (name, map) => pairs.extend([Value::Text(format!("<{name}>").into()), map]),
        }
    }
    match element.text().filter(|content| !content.trim().is_empty()) {
        _ if !islands.is_empty() => pairs.extend([text("islands"), Value::List(islands)]),
        Some(content) if pairs.is_empty() => return text(content),
        Some(content) => pairs.extend([text("value"), text(content)]),
        None => {}
    }
    Value::Map(pairs)
}
