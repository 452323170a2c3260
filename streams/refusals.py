"""What Kafka will never allow, however often it is asked, in words that say what to change."""

from aiokafka import errors

ACLS = "docs/operating.md lists the ACLs that Fieldlore needs."
_BAD_LOGIN = (
    errors.SaslAuthenticationFailed,
    errors.AuthenticationFailedError,
    errors.UnsupportedSaslMechanismError,
)


class Refusal(Exception):
    """The set-up is at fault, and no message. A worker ends on it, with nothing committed."""


class TooLarge(Exception):
    """The broker does not take a message of this size."""


def refusal_of(error: BaseException, action: str) -> Refusal | None:
    """`action` is what was tried, as in "write to the topic x". None for an error that may pass."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, errors.GroupAuthorizationFailedError):
        return Refusal(f"This login is not authorised to use the consumer group that it needs to {action}. {ACLS}")
    if isinstance(error, errors.TopicAuthorizationFailedError | errors.ClusterAuthorizationFailedError):
        return Refusal(f"This login is not authorised to {action}. {ACLS}")
    if isinstance(error, _BAD_LOGIN):
        return Refusal(f"Kafka refused the login ({type(error).__name__}). Check FIELDLORE_KAFKA_SASL and its secret.")
    return None
