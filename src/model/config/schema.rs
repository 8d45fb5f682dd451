//! Derives `generated/hipshim.schema.json` from the types, and adds what they do not show.

use itertools::Itertools;
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value, json};

use super::Config;
use crate::model::rules::{built_in_yaml, library_names};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/generated/hipshim.schema.json");
const VERSION: &str = r"\+?0*[0-9]{1,4}(\.\+?0*[0-9]{1,2}){0,2}";

fn schema() -> Value {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(as_yaml_is_read));
    let mut schema = settings.into_generator().into_root_schema_for::<Config>().to_value();
    schema["title"] = json!(super::FILE_NAME);
    describe_words(&mut schema);
    describe_validation(&mut schema);
    schema
}

/// Any scalar will do for text, a key with no value for an empty list or map, and a lone text for
/// a list of it.
fn as_yaml_is_read(schema: &mut Schema) {
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.replace('\n', " ");
    }
    if schema.get("default") == Some(&Value::Null) {
        schema.remove("default");
    }
    let is = |name: &str| {
        schema.get("type").is_some_and(|it| it == name || it.get(0).is_some_and(|it| it == name))
    };
    let types = if is("string") && schema.get("enum").is_none() {
        json!(["string", "number", "boolean", "null"])
    } else if is("array") && schema.get("items").is_some_and(|it| it.get("$ref").is_none()) {
        schema.insert("pattern".into(), json!(r"^(?![\s\S]*, )"));
        json!(["array", "string", "null"])
    } else if is("array") {
        json!(["array", "null"])
    } else if is("object") && schema.get("required").is_none() {
        json!(["object", "null"])
    } else {
        return;
    };
    schema.insert("type".into(), types);
}

/// Versions, paths, patterns and the names of libraries and sources.
fn describe_words(schema: &mut Value) {
    let in_any_case = |name: &&str| {
        name.chars().map(|c| format!("[{c}{}]", c.to_ascii_uppercase())).collect::<String>()
    };
    let pattern = format!("^({})$", library_names().iter().map(in_any_case).join("|"));
    let version = |description: &str, pattern: String| json!({"description": description, "type": ["string", "number"], "minimum": 0, "pattern": pattern});
    let definitions = &mut schema["definitions"];
    definitions["Version"] = version("A version, such as 2.3.6.", format!("^{VERSION}$"));
    definitions["Point"] = version(
        "A version, such as 2.3.6 or `2.3.6 with HIP 5.6`.",
        format!("^{VERSION}( with HIP {VERSION})?$"),
    );
    // The `enum` is for editors to offer.
    definitions["Library"] =
        json!({"type": "string", "anyOf": [{"enum": library_names()}, {"pattern": pattern}]});
    let library = json!({"$ref": "#/definitions/Library"});
    definitions["Output"]["properties"]["library"]["allOf"] = json!([library]);
    for definition in definitions.as_object_mut().unwrap().values_mut() {
        for key in ["match", "except", "only", "select", "exclude"] {
            if let Some(patterns) = definition.pointer_mut(&format!("/properties/{key}")) {
                patterns["type"] = json!(["array", "string"]);
            }
        }
    }

    let keys = &mut schema["properties"];
    keys["libraries"]["items"] = library.clone();
    keys["libraries"]["anyOf"] = json!([{"type": ["array", "null"]}, library]);
    keys["rules"]["propertyNames"] = library;
    let sources: serde_json::Map<_, _> = built_in_yaml("sync/sources.yaml").unwrap();
    keys["mirrors"]["propertyNames"] = json!({"enum": sources.keys().collect_vec()});
    keys["rocm"]["type"] = json!(["array", "string", "number", "null"]);
    for path in ["cuda", "rocm", "rocm/items", "out", "snapshots"] {
        keys.pointer_mut(&format!("/{path}")).unwrap()["minLength"] = json!(1);
    }
    for path in ["rocm/items", "out", "snapshots"] {
        keys.pointer_mut(&format!("/{path}")).unwrap()["type"] =
            json!(["string", "number", "boolean"]);
    }
}

/// What `Output::validate` asks of keys together.
fn describe_validation(schema: &mut Value) {
    let has =
        |key: &str| json!({"required": [key], "properties": {key: {"not": {"type": "null"}}}});
    let is =
        |key: &str, value: Value| json!({"required": [key], "properties": {key: {"const": value}}});
    let output = &mut schema["definitions"]["Output"];
    output["if"] = is("linkage", json!("library"));
    output["then"] = has("source");
    output["else"] = json!({"not": has("source")});
    output["not"] = json!({"allOf": [is("backend", json!("stub")), is("statuses", json!("hip"))]});
    output["properties"]["header"]["type"] = json!(["string", "number", "boolean"]);
    for key in ["header", "source"] {
        output["properties"][key]["pattern"] = json!(r#"^[^"\r\n]+$"#);
    }
    output["properties"]["include"]["items"]["pattern"] = json!(r#"^[^"\r\n]*$"#);
    for key in ["functions", "macros"] {
        output["properties"][key]["propertyNames"] =
            json!({"pattern": "^[^ -#%-@\\[-^`{-~][^ -#%-/:-@\\[-^`{-~]*$"});
    }
    let function = &mut schema["definitions"]["ExtraFunction"];
    function["type"] = json!("object");
    function["if"] = has("like");
    function["then"] = json!({"not": {"anyOf": [has("declaration"), has("body")]}});
    function["else"] =
        json!({"allOf": [has("declaration"), has("body")], "not": is("overload", json!(true))});
}

#[test]
fn the_committed_schema_is_current() {
    let text = format!("{:#}\n", schema());
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    let is_current = std::fs::read_to_string(FILE).unwrap() == text;
    assert!(is_current, "run `UPDATE_SCHEMA=1 cargo test --lib schema`");
}

#[test]
fn every_key_is_described_by_itself_or_by_its_type() {
    let schema = schema();
    let types = schema["definitions"].as_object().unwrap().values().chain([&schema]);
    let keys = types.filter_map(|it| it.get("properties")?.as_object()).flatten().collect_vec();
    assert!(!keys.is_empty());
    for (key, value) in keys {
        let places = ["/description", "/$ref", "/allOf/0/$ref", "/items/$ref", "/anyOf/0/$ref"];
        let found = places.iter().find_map(|it| value.pointer(it)?.as_str());
        let description = match found.and_then(|it| it.strip_prefix('#')) {
            Some(ty) => schema.pointer(ty).and_then(|it| it["description"].as_str()),
            None => found,
        };
        assert!(description.is_some(), "`{key}` needs a doc comment");
    }
}
