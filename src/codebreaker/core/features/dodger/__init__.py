"""The dodging code: Classic, against a secret that is as unlucky as can be."""
