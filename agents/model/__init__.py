"""Language models, for what patterns leave unsure. Nothing that one says is taken unchecked."""
