"""How much each of the signs in signs.py counts, in log odds.

They are logistic fits, rounded, to labelled questions and statements on contracts that the networks never saw.
The cross-encoder is too slow to agree with unfamiliar words, so it is taken at its word only for `known` ones.
"""

from firstread.readers.local.signs import Scales

STATEMENTS = Scales(
    deciding={"meaning": 9.1, "coverage": 2.7, "speaks": 0.7, "typed": 1.1, "aside": -3.0},
    silence={"bias": 4.0},
    agreeing={"bias": 3.8, "known": -3.6, "says": 1.2, "akin_way": 1.0, "reversed": -1.0},
)
YES_OR_NO = Scales(
    deciding={"meaning": 6.2, "coverage": 3.5, "lack": -2.5, "speaks": 0.7, "typed": 5.2, "aside": -0.6},
    silence={"bias": 3.9, "typed": 1.6, "type_absent": 1.9, "kin_absent": 1.0},
    agreeing={"bias": -0.2, "says": 0.3, "says_known": 0.8, "denies": -0.5, "akin_way": 1.2, "reversed": -0.4},
)
VALUE = Scales(
    deciding={"meaning": 5.5, "coverage": 4.5, "lack": -1.9, "speaks": 1.0, "typed": 5.5}
    | {"kind": 2.4, "figure": 1.0, "heading": 1.9, "brief": 2.5},
    silence={"bias": 1.8, "typed": 1.6, "type_absent": 3.9, "kin_absent": 4.5, "word_absent": 1.1, "kind": 3.5},
    agreeing={},
)
