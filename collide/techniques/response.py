"""What happens after a hit. The normal has length 1 and points from `a` to `b`."""

import numpy as np

from collide.techniques.types import Array, Number, Value, Vector
from collide.techniques.vectors import dot, scaled


def swap_velocities(velocity_a: Vector, velocity_b: Vector) -> tuple[Vector, Vector]:
    """What simple games do. It is right only for equal masses that meet head on."""
    return velocity_b, velocity_a


def shares(mass_a: Number, mass_b: Number) -> tuple[Value, Value]:
    """How much of a change each body takes: the lighter, the more. A wall's mass is infinite."""
    if not np.all((np.minimum(mass_a, mass_b) > 0) & (np.minimum(mass_a, mass_b) < np.inf)):
        raise ValueError("mass_a and mass_b must be above 0, and at most one may be infinite")
    return (1 / mass_a) / (1 / mass_a + 1 / mass_b), (1 / mass_b) / (1 / mass_a + 1 / mass_b)


def bounce(
    velocity_a: Vector,
    velocity_b: Vector,
    normal: Vector,
    mass_a: Number = 1.0,
    mass_b: Number = 1.0,
    restitution: Number = 1.0,
) -> tuple[Array, Array]:
    """The velocities after an impulse along the normal. Restitution 1 keeps all the energy.

    >>> bounce((3, 1), (0, 0), (1, 0), mass_a=1, mass_b=3)
    (array([-1.5,  1. ]), array([1.5, 0. ]))
    """
    # Bodies that are already moving apart are left alone, or they would stick together.
    closing = np.maximum(dot(np.subtract(velocity_a, velocity_b), normal), 0)
    change = scaled(normal, (1 + restitution) * closing)
    share_a, share_b = shares(mass_a, mass_b)
    return velocity_a - scaled(change, share_a), velocity_b + scaled(change, share_b)


def separate(push: Vector, mass_a: Number = 1.0, mass_b: Number = 1.0) -> tuple[Array, Array]:
    """Split a push into a move for each body, so that their centre of mass stays where it is."""
    share_a, share_b = shares(mass_a, mass_b)
    return -scaled(push, share_a), scaled(push, share_b)


def slide(motion: Vector, normal: Vector) -> Array:
    """What is left of a's motion without the part that goes into `b`.

    >>> slide((3, -2), (0, -1))
    array([3, 0])
    """
    return motion - scaled(normal, np.maximum(dot(motion, normal), 0))
