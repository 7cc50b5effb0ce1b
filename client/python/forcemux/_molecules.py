"""Keeps molecules in one piece where ASE wraps single atoms into the cell."""

import numpy as np
from ase.geometry import find_mic
from scipy.sparse import coo_matrix, csgraph

from ._cells import Integers, Reals
from .system import System


def plain_links(system: System) -> Integers:
    """The pairs of atoms whose plain difference counts, but for sites, which may be anywhere."""
    chains = [terms.atoms for terms in system.term_lists if not terms.periodic]
    if not system.periodic_exclusions:
        chains += [pairs for pairs in (system.exclusions, system.links) if pairs is not None]
    chains.append([(site.parents[0], other) for site in system.sites for other in site.parents[1:]])
    links: Integers = np.empty((0, 2), np.int64)
    for rows in (np.asarray(rows, np.int64) for rows in chains if np.size(rows)):
        links = np.concatenate([links, np.stack([rows[:, :-1].ravel(), rows[:, 1:].ravel()], 1)])
    links = links[~np.isin(links, [site.atom for site in system.sites]).any(1)]
    links = np.unique(np.sort(links), axis=0)
    return links


def parents_in_forest(links: Integers, lengths: Reals, count: int) -> Integers:
    """Each atom's parent in a forest of the shortest links. A root is its own parent."""
    # Every atom has a longer link to one more node, so that one search reaches all the trees.
    starts, ends = np.concatenate([links, np.c_[np.arange(count), np.full(count, count)]]).T
    weights = np.concatenate([1 + lengths, 2 + lengths.max() + np.arange(count)])
    tree = csgraph.minimum_spanning_tree(coo_matrix((weights, (starts, ends)), (count + 1,) * 2))
    parents = csgraph.breadth_first_order(tree, count, directed=False)[1][:count]
    return np.where(parents == count, np.arange(count), parents)


class Molecules:
    """Moves atoms by lattice vectors to the neighbours that they have within the cut-off."""

    def __init__(self, system: System) -> None:
        self._links = plain_links(system)
        self._cutoff = system.cutoff
        self._last: tuple[Reals, Reals] | None = None
        self._images: Reals | None = None

    def _find_images(self, positions: Reals, cell: Reals) -> Reals | None:
        plain = positions[self._links[:, 1]] - positions[self._links[:, 0]]
        nearest, lengths = find_mic(plain, cell)
        near = lengths < self._cutoff
        if np.allclose(nearest[near], plain[near]):
            return None
        parents = parents_in_forest(self._links[near], lengths[near], len(positions))
        plain = positions - positions[parents]
        images: Reals = np.rint((find_mic(plain, cell)[0] - plain) @ np.linalg.inv(cell))
        # Each round doubles the stretch of the way to its root that an atom has summed.
        while (parents != parents[parents]).any():
            images, parents = images + images[parents], parents[parents]
        return images

    def whole(self, positions: Reals, cell: Reals, width: float) -> Reals:
        """`width` is the cell's least. The arrays are kept, so they must not change afterwards."""
        if not len(self._links):
            return positions
        # A wrap changes some coordinate by over half the width. Until then the images hold.
        if not self._last or any(
            max((move := now - then).max(), -move.min()) > width / 4
            for now, then in zip((positions, cell), self._last, strict=True)
        ):
            self._images = self._find_images(positions, cell)
        self._last = positions, cell
        return positions if self._images is None else positions + self._images @ cell
