"""Kafka as a company runs it: TLS, logins, ACLs, topics that an operator made, and small limits."""

import asyncio
import base64
import http.server
import json
import subprocess
import threading
import time
import uuid
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest
from confluent_kafka import admin

from infra import broker
from streams import client, provisioning, topics
from tests.kafka.cluster import CLEAN, PATIENCE, Cluster, until
from tests.needs import real

pytestmark = pytest.mark.xdist_group("secured")

PASSWORD = "open-sesame-7"
SECURED = """
listeners=SASL_SSL://127.0.0.1:{port},SSL://127.0.0.1:{mutual},PLAINTEXT://127.0.0.1:{plain},CONTROLLER://127.0.0.1:{controller}
advertised.listeners=SASL_SSL://127.0.0.1:{port},SSL://127.0.0.1:{mutual},PLAINTEXT://127.0.0.1:{plain}
controller.quorum.voters=1@127.0.0.1:{controller}
listener.security.protocol.map=SASL_SSL:SASL_SSL,SSL:SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
ssl.keystore.type=PEM
ssl.keystore.location={folder}/both.pem
ssl.truststore.type=PEM
ssl.truststore.location={folder}/certificate.pem
listener.name.ssl.ssl.client.auth=required
sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512,OAUTHBEARER
listener.name.sasl_ssl.plain.sasl.jaas.config={modules}.plain.PlainLoginModule required user_kim="{password}";
listener.name.sasl_ssl.scram-sha-256.sasl.jaas.config={modules}.scram.ScramLoginModule required;
listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config={modules}.scram.ScramLoginModule required;
listener.name.sasl_ssl.oauthbearer.sasl.jaas.config={modules}.oauthbearer.OAuthBearerLoginModule required unsecuredLoginStringClaim_sub="broker";
authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
super.users=User:ANONYMOUS;User:kim;User:CN=127.0.0.1
"""


class Identities(http.server.BaseHTTPRequestHandler):
    """Grants unsigned tokens, which Kafka's own validator for tests takes."""

    def do_POST(self):
        name, _, secret = base64.b64decode(self.headers["Authorization"].split()[1]).decode().partition(":")
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        parts = ({"alg": "none"}, {"sub": name, "iat": time.time() - 5, "exp": time.time() + 3_600})
        token = "".join(
            base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") + "." for part in parts
        )
        self.server.granted.append(name)
        self.send_response(
            200 if (secret, form) == (PASSWORD, {"grant_type": ["client_credentials"], "scope": ["kafka"]}) else 401
        )
        self.end_headers()
        self.wfile.write(json.dumps({"access_token": token, "expires_in": 3_600}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secured")
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    naming = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-days", "2"]
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, *naming]
    subprocess.run(making, check=True, capture_output=True)
    (folder / "both.pem").write_text(key.read_text() + certificate.read_text())
    ports = {name: broker.free_port() for name in ("port", "mutual", "plain", "controller")}
    settings = SECURED.format(folder=folder, password=PASSWORD, modules="org.apache.kafka.common.security", **ports)
    users = [
        part for bits in (256, 512) for part in ("--add-scram", f"SCRAM-SHA-{bits}=[name=kim,password={PASSWORD}]")
    ]
    with (
        real("Kafka", broker.running(folder / "kafka", ports["port"], settings, users)),
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), Identities) as identities,
    ):
        identities.granted = []
        threading.Thread(target=identities.serve_forever, args=(0.02,), daemon=True).start()
        operator = admin.AdminClient({"bootstrap.servers": f"127.0.0.1:{ports['plain']}", "log_level": 0})
        yield SimpleNamespace(key=key, certificate=certificate, identities=identities, operator=operator, **ports)
        identities.shutdown()


class Guarded(Cluster):
    """Its own client is the operator's, who may do anything. Fieldlore logs in under the name of its prefix."""

    def __init__(self, secured, folder):
        self.secured, self.name = secured, uuid.uuid4().hex[:8]
        super().__init__(f"127.0.0.1:{secured.plain}", f"{self.name}.", folder)
        self.set(KAFKA=f"127.0.0.1:{secured.port}", KAFKA_CA=secured.certificate)
        self.log_in("OAUTHBEARER", self.name)

    def set(self, **settings):
        self.environment = self.environment | {f"FIELDLORE_{name}": str(value) for name, value in settings.items()}

    def log_in(self, mechanism, user="kim", secret=PASSWORD):
        url = f"http://127.0.0.1:{self.secured.identities.server_port}/token" if mechanism == "OAUTHBEARER" else ""
        self.set(
            KAFKA_SASL=mechanism, KAFKA_USERNAME=user, KAFKA_PASSWORD=secret, KAFKA_TOKEN_URL=url, KAFKA_SCOPE="kafka"
        )

    def allow(self, topic_operations, group_operations=("READ",), denied=()):
        """`denied` holds pairs of a topic and an operation."""
        rules = [("TOPIC", "", one, "ALLOW") for one in topic_operations] + [
            ("GROUP", "fieldlore.", one, "ALLOW") for one in group_operations
        ]
        bindings = [
            admin.AclBinding(kind, self.prefix + name, "PREFIXED", f"User:{self.name}", "*", operation, permission)
            for kind, name, operation, permission in rules + [("TOPIC", *pair, "DENY") for pair in denied]
        ]
        for done in self.secured.operator.create_acls(bindings).values():
            done.result(PATIENCE)

    def provide_topics(self, **config):
        new = [admin.NewTopic(self.prefix + name, self.partitions, 1, config=config) for name in topics.CONFIGS]
        for done in self.secured.operator.create_topics(new).values():
            done.result(PATIENCE)


@pytest.fixture
def guarded(secured, desk, tmp_path):
    made = Guarded(secured, tmp_path)
    yield made
    made.kill_workers()


def test_tls_and_each_sasl_mechanism_and_no_secret_in_a_log(guarded, secured, desk):
    for stages, mechanism in {
        "parse": "PLAIN",
        "retrieve": "SCRAM-SHA-256",
        "extract,coalesce": "SCRAM-SHA-512",
    }.items():
        guarded.log_in(mechanism)
        guarded.worker("--stages", stages)
    guarded.command("submit", "-t", "property-application", desk.write("a.txt", CLEAN))
    guarded.log_in("", "", "")
    guarded.set(KAFKA=f"127.0.0.1:{secured.mutual}", KAFKA_CERTIFICATE=secured.certificate, KAFKA_KEY=secured.key)
    guarded.worker("--stages", "validate")
    assert until(lambda: guarded.command("records"))[0]["status"] == "validated"
    assert not any(PASSWORD in guarded.logged(number) for number in range(4))


@pytest.mark.parametrize(
    ("mechanism", "settings", "cause"),
    [
        ("PLAIN", {"KAFKA_PASSWORD": "not-the-password"}, "login"),
        ("PLAIN", {"KAFKA_CA": "", "KAFKA_TLS": "true"}, "Check its address, TLS and login"),
        ("OAUTHBEARER", {"KAFKA_PASSWORD": "not-the-password"}, "FIELDLORE_KAFKA_TOKEN_URL answered 401"),
    ],
    ids=["a wrong password", "an unknown authority", "a wrong client secret"],
)
def test_a_login_that_fails_ends_the_worker_with_the_cause_and_no_secret(guarded, mechanism, settings, cause):
    guarded.log_in(mechanism)
    guarded.set(**settings)
    refused = guarded.run("worker")
    assert (refused.returncode, cause in refused.stderr) == (1, True), refused.stderr
    assert guarded.environment["FIELDLORE_KAFKA_PASSWORD"] not in refused.stderr


def test_oauth_with_the_documented_acls_on_an_operators_topics_with_a_small_limit(guarded, secured, desk):
    desk.fields("part: {type: identifier, cardinality: many, any_value: true}")
    guarded.provide_topics(**{"max.message.bytes": "20000"})
    guarded.allow(["READ", "WRITE", "DESCRIBE_CONFIGS"])
    guarded.worker()
    assert f"{guarded.prefix}records.validated is not compacted" in guarded.logged()
    assert secured.identities.granted.count(guarded.name) == 1
    large = desk.write(
        "large.txt", "\n".join(f"Part P-{number} is fictitious, like all the others" for number in range(500))
    )
    guarded.command("submit", "-t", "test", large)
    guarded.submit("small", "Part P-1 is fictitious", "test")
    guarded.wait_for(2)
    assert [bool(event["blob"]) for event in guarded.events(topics.SUBMITTED) if "blob" in event] == [True]
    assert {event["key"] == "test/small": bool(event["record_ref"]) for event in guarded.events(topics.VALIDATED)} == {
        True: False,
        False: True,
    }
    assert sorted(len(record["values"]["part"]) for record in guarded.command("records")) == [1, 500]
    swollen = {"template": "test", "id": "swollen", "content": "", "metadata": {"note": "x" * 19_650}}
    guarded.send(topics.SUBMITTED, swollen)
    [letter] = until(lambda: guarded.events(topics.DEAD_LETTERS))
    assert (letter["code"], "max.message.bytes" in letter["cause"]) == ("too_large", True)


def test_topics_that_may_not_be_created_are_named(guarded):
    guarded.allow(["READ", "WRITE"])
    refused = guarded.run("worker")
    assert refused.returncode == 1
    assert "TopicAuthorizationFailed" in refused.stderr
    assert f"{guarded.prefix}documents.submitted" in refused.stderr


@pytest.mark.parametrize(
    ("groups", "denied", "cause"),
    [
        (["READ"], [(topics.PARSED, "WRITE")], "not authorised to write to the topic {}documents.parsed"),
        (["READ"], [(topics.SUBMITTED, "READ")], "not authorised to read the topic {}documents.submitted"),
        ([], [], "not authorised to use the consumer group"),
    ],
    ids=["write", "read", "group"],
)
def test_a_missing_acl_ends_the_worker_with_the_cause_and_loses_nothing(guarded, groups, denied, cause):
    guarded.provide_topics()
    guarded.allow(["READ", "WRITE"], groups, denied)
    guarded.submit("a", CLEAN)
    assert guarded.worker("--stages", "parse", may_die=True).wait(PATIENCE) == 1
    assert cause.format(guarded.prefix) in guarded.logged()
    operator = topics.Broker(guarded.servers, guarded.prefix)
    assert (asyncio.run(client.lag(operator, {"parse": topics.SUBMITTED})), guarded.events(topics.DEAD_LETTERS)) == (
        {"parse": 1},
        [],
    )


def test_a_message_limit_that_the_cluster_refuses_gives_way_to_a_smaller_one(guarded, secured, monkeypatch):
    monkeypatch.setitem(topics.CONFIGS, topics.SUBMITTED, {"max.message.bytes": "9" * 12})  # more than any broker takes
    asyncio.run(provisioning.create_topics(topics.Broker(guarded.servers, guarded.prefix)))
    until(lambda: guarded.prefix + topics.SUBMITTED in secured.operator.list_topics(timeout=PATIENCE).topics)
    [described] = secured.operator.describe_configs(
        [admin.ConfigResource("TOPIC", guarded.prefix + topics.SUBMITTED)]
    ).values()
    assert described.result(PATIENCE)["max.message.bytes"].value == "8388608"


def test_the_doctor_names_a_missing_acl_a_wrong_topic_and_a_stage_that_nobody_runs(guarded, fieldlore, monkeypatch):
    def kafka():
        return [(row["state"], row["message"]) for row in fieldlore("doctor").rows if row["service"] == "kafka"]

    for name in (name for name in guarded.environment if name.startswith(("FIELDLORE_KAFKA", "FIELDLORE_TOPIC"))):
        monkeypatch.setenv(name, guarded.environment[name])
    [(state, message)] = kafka()
    assert (state, "will not create them" in message) == ("failed", True)
    guarded.provide_topics()
    guarded.allow(["READ", "WRITE", "DESCRIBE_CONFIGS"])
    guarded.submit("a", CLEAN)
    said = kafka()
    assert [state for state, _ in said] == ["ok", *["warning"] * 4], said
    assert said[-1][1] == "1 messages wait for the stage 'parse', which no worker runs."
