"""Whether `study=causes` recovers a planted graph, from counts of simulated showings, views and ratings."""

import argparse
from itertools import product

import numpy as np
from scipy.special import expit

from generator.simulation.browsing.causes import STAGES, UNDIRECTED, on_log_scale, sure_links, weigh_links

ALWAYS = {"exposure_to_views", "quality_to_popularity"}
OPTIONAL = ("quality_to_exposure", "popularity_to_exposure", "quality_to_views", "popularity_to_views")
OPTIONAL += ("quality_to_rating", "popularity_to_rating")


def plant(rng: np.random.Generator, items: int, is_normal: bool) -> tuple[np.ndarray, set[str]]:
    """Each optional link is there in half of the graphs."""
    links = ALWAYS | {link for link in OPTIONAL if rng.random() < 0.5}

    def noise(reach: float) -> np.ndarray:
        return rng.normal(0, reach / 3**0.5, items) if is_normal else rng.uniform(-reach, reach, items)

    quality = noise(1.7)
    fame = 0.5 * quality + noise(1.5)

    def pull(effect: str) -> np.ndarray:
        causes = {"quality": quality, "popularity": fame}
        return sum(0.4 * (f"{name}_to_{effect}" in links) * values for name, values in causes.items())

    exposure = rng.poisson(np.exp(2.5 + pull("exposure") + rng.normal(0, 0.7, items)))
    views = rng.binomial(exposure, expit(pull("views")))
    rating = 3.5 + pull("rating") + rng.normal(0, 1, items) / np.sqrt(views.clip(1))
    return np.column_stack([quality, np.exp(3 + fame), exposure, views, rating])[views > 0], links


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graphs", type=int, default=50)
    parser.add_argument("--items", type=int, default=800)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--normal", action="store_true", help="normal noise in quality and popularity")
    options = parser.parse_args()
    results = {"study=causes": [], "with raw counts": [], "with no order of events": [], "with neither": []}
    for number in range(options.graphs):
        rng = np.random.default_rng([options.seed, number])
        table, planted = plant(rng, options.items, options.normal)
        ways = product((STAGES, (0, 0, 1, 1, 1)), (on_log_scale(table), table))
        for own, (stages, columns) in zip(results.values(), ways, strict=True):
            found = set(sure_links(weigh_links(columns, rng, stages), columns, rng))
            false = found - planted - {UNDIRECTED}
            own.append(
                (found == planted, len(found & planted) / len(planted), len(false), UNDIRECTED in found)
            )
    print("Graphs exactly right, links found, false links a graph, graphs with an open direction; each ± 95%")
    for name, rows in results.items():
        gaps = np.subtract(results["study=causes"], rows)
        for label, values in ((name, rows), ("  paired gap", gaps)):
            margins = 1.96 * np.std(values, axis=0) / np.sqrt(len(values))
            print(f"{label}: {np.mean(values, axis=0).round(3)} ± {margins.round(3)}")


if __name__ == "__main__":
    main()
