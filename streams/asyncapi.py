"""The public topics as an AsyncAPI 3 document, made from the events' own models."""

from typing import Any

from pydantic.json_schema import models_json_schema

from streams import topics
from streams.events import PUBLIC

# What Fieldlore does on each, the model of its events, and what a client must know.
_CHANNELS = {
    topics.SUBMITTED: ("receive", topics.SUBMITTED, "Documents, keyed by their id."),
    topics.CORRECTIONS: ("receive", topics.CORRECTIONS, "What reviewers say, keyed by the record's key."),
    topics.VALIDATED: ("send", "records", "Compacted. Keep the highest revision of each key; a null value erases it."),
    topics.REVIEW: ("send", "records", "The same, for records that need a person and for unreadable documents."),
    topics.TEMPLATES: ("send", topics.TEMPLATES, "Each version proposed, qualified, refused, adopted or rolled back."),
    topics.DEAD_LETTERS: ("send", topics.DEAD_LETTERS, "Events that could not be processed, with the cause."),
}


def document() -> dict[str, Any]:
    references, schemas = models_json_schema(
        [(model, "validation") for model in PUBLIC.values()], ref_template="#/components/schemas/{model}"
    )
    channels, operations = {}, {}
    for topic, (action, event, description) in _CHANNELS.items():
        message = {"name": PUBLIC[event].__name__, "payload": references[PUBLIC[event], "validation"]}
        channels[topic] = {"address": topic, "description": description, "messages": {"event": message}}
        operations[f"{action}.{topic}"] = {"action": action, "channel": {"$ref": f"#/channels/{topic}"}}
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Fieldlore",
            "version": "1",
            "description": "FIELDLORE_TOPIC_PREFIX goes before every address.",
        },
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {"schemas": schemas["$defs"]},
    }
