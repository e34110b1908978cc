"""The keys that state how a game's fights go."""

from pydantic import Field

from generator.load.base import FormulaKey, Model, Plain


class Shield(Model):
    has: FormulaKey | None = None
    """Whether the fighter starts with one."""
    blocks: FormulaKey | None = None
    """Dice: what it takes off each blow."""
    breaks: FormulaKey | None = None
    """Whether it breaks, given the `damage` and the `block`."""


class Morale(Model):
    shaken_by: dict[str, FormulaKey] = {}
    """Each causes one check. They read `size`, `fallen`, `hurt`, `leader_fallen`, `health_left` and `full_health`."""
    holds: FormulaKey | None = None
    """A test with dice: whether the fighter stays."""
    together: bool = False
    """Whether the steadiest rolls for all."""


class SideRules(Model):
    with_: dict[str, FormulaKey] = Field({}, alias="with")
    """More values of each fighter, for the formulas of both sides."""
    health: FormulaKey | None = None
    """What blows take away."""
    new_health: FormulaKey | None = None
    """Dice: the health of a foe that has it rolled when it is met."""
    side_initiative: FormulaKey | None = None
    """Dice, rolled for the side each round. Higher acts first, and equals act at once."""
    own_initiative: FormulaKey | None = None
    """Dice, rolled for each fighter once a fight, and added to the side's."""
    blows: FormulaKey | None = None
    """A list with an element for each sort of blow; one if left out. It can read `attacker` and `target`."""
    times: FormulaKey | None = None
    """How many times in a round that `blow` is dealt; once if left out."""
    die: FormulaKey | None = None
    """Dice, rolled for each `blow`."""
    outcome: FormulaKey | None = None
    """What the `die` comes to, such as "hit". `shielded` is whether the target still has a shield."""
    harm: FormulaKey | None = None
    """Dice: what the target loses, given the `outcome`."""
    back: FormulaKey | None = None
    """Dice: what the attacker loses, given the `outcome`."""
    once_a_round: FormulaKey | None = None
    """Added to the first blow of a round that does harm."""
    shield: Shield = Field(default_factory=Shield.model_construct)
    """What blocks blows until it breaks."""
    survives: FormulaKey | None = None
    """A test with dice, for a fighter who would die. `saves` counts those that they have passed."""
    out_for: FormulaKey | None = None
    """Dice: the rounds until a survivor gets up, with 1 health. Without it they stay down."""
    fights_on: bool = False
    """Whether a fighter stays up at 0 health, and makes the `survives` test at each further wound."""
    morale: Morale = Field(default_factory=Morale.model_construct)
    """When fighters run."""


class FightSpec(Model):
    leaves_out: Plain = ""
    """What the odds do not count, such as spells. It is printed with them."""
    can_kill: FormulaKey | None = None
    """Whether a foe has a special power that can kill, which is then pointed out."""
    party: SideRules = Field(default_factory=SideRules.model_construct)
    """How characters fight."""
    foes: SideRules = Field(default_factory=SideRules.model_construct)
    """How foes fight."""
