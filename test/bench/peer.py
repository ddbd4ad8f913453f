#!/usr/bin/python3
"""The Heymann algorithm on Python's C-backed libraries: an independent answer and the speed peer.

Follows docs/research/heymann.md. Prints child, parent, similarity and entropy as TSV; phase times go to stderr.
Needs Debian's python3-scipy python3-igraph python3-networkx python3-stemmer python3-ahocorasick.
"""
import argparse
import csv
import gzip
import json
import re
import sys
import time

import ahocorasick
import numpy as np
import scipy.sparse as sparse
import Stemmer

WORD = re.compile(r"[^\W_]+|[.,;:()]")


class Stems(dict):
    stem = Stemmer.Stemmer("english").stemWord

    def __missing__(self, word):
        self[word] = self.stem(word)
        return self[word]


def documents(paths):
    for path in paths:
        with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf8") as lines:
            yield from map(json.loads, lines)


def text_matcher(terms):
    stem = Stems().__getitem__
    owners = {}
    for index, names in enumerate(terms):
        for rank, name in enumerate(names):
            natural = " ".join(reversed(name.lower().split(", ")))
            key = " ".join(stem(word) for word in WORD.findall(natural) if word.isalnum())
            if key and (rank == 0 or len(key) > 3):
                owners.setdefault(f" {key} ", set()).add(index)
    automaton = ahocorasick.Automaton()
    for key, indexes in owners.items():
        automaton.add_word(key, tuple(indexes))
    automaton.make_automaton()

    def match(document):
        words = WORD.findall(f"{document.get('title', '')} . {document.get('text', '')}".lower())
        return {index for _, found in automaton.iter(f" {' '.join(map(stem, words))} ") for index in found}

    return match


def tag_matcher(terms):
    index = {names[0]: position for position, names in enumerate(terms)}
    return lambda document: {index[tag] for tag in document.get("tags", ()) if tag in index}


def cosine(occurrences, term_count):
    starts = np.cumsum([0] + [len(found) for found in occurrences])
    columns = np.fromiter((index for found in occurrences for index in found), np.int32)
    matrix = sparse.csr_matrix((np.ones(len(columns)), columns, starts), (len(occurrences), term_count))
    shared = (matrix.T @ matrix).toarray()
    frequency = shared.diagonal().copy()
    np.fill_diagonal(shared, 0)
    return shared / np.maximum(np.sqrt(np.outer(frequency, frequency)), 1), frequency


def centrality(similarity, options):
    kept = np.where(similarity > options.tau_s, similarity, 0)
    size = len(kept)
    if options.centrality == "closeness" and options.weighted:
        return 1 / np.maximum(size - 1 - kept.sum(1), 1e-12)
    rows, columns = np.nonzero(np.triu(kept))
    lengths = np.maximum(1 - kept[rows, columns], 1e-6).tolist() if options.weighted else None
    edges = list(zip(rows.tolist(), columns.tolist()))
    if options.library == "networkx":
        import networkx

        graph = networkx.empty_graph(size)
        graph.add_weighted_edges_from((*edge, length) for edge, length in zip(edges, lengths or [1] * len(edges)))
        if options.centrality == "closeness":
            return np.array(list(networkx.closeness_centrality(graph).values()))
        weight = "weight" if options.weighted else None
        return np.array(list(networkx.betweenness_centrality(graph, normalized=False, weight=weight).values()))
    import igraph

    graph = igraph.Graph(size, edges)
    if options.centrality == "betweenness":
        return np.array(graph.betweenness(directed=False, weights=lengths or None))
    component = np.array(graph.connected_components().membership)
    return np.nan_to_num(graph.closeness()) * (np.bincount(component)[component] - 1) / max(size - 1, 1)


def general_first(members, similarity, frequency, labels, options):
    scores = centrality(similarity[np.ix_(members, members)], options)
    keys = {term: (-float(f"{score:.8e}"), -frequency[term], labels[term]) for term, score in zip(members, scores)}
    return sorted(members, key=keys.get)


def links(order, similarity, tau_r):
    for placed, term in enumerate(order):
        scores = similarity[term, order[:placed]]
        if not scores.any():
            yield term, None, 0.0, 1.0
            continue
        best = int(np.argmax(scores >= scores.max() - 1e-12))
        shares = scores[scores > 0] / scores.sum()
        entropy = abs((shares * np.log(shares)).sum()) / np.log(placed) if placed > 1 else 0.0
        yield term, order[best] if scores[best] > tau_r else None, scores[best], entropy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", nargs="+", required=True, help="JSON Lines, plain or gzipped")
    parser.add_argument("--terms", required=True, help="TSV with the columns label and synonyms")
    parser.add_argument("--match", choices=["text", "tags"], default="text")
    parser.add_argument("--centrality", choices=["closeness", "betweenness"], default="closeness")
    parser.add_argument("--library", choices=["igraph", "networkx"], default="igraph")
    parser.add_argument("--weighted", action="store_true")
    parser.add_argument("--rerank", action="store_true")
    parser.add_argument("--tau-s", type=float, default=0.02)
    parser.add_argument("--tau-r", type=float, default=0.0)
    options = parser.parse_args()

    with open(options.terms, encoding="utf8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        terms = [[row["label"], *filter(None, (row.get("synonyms") or "").split("|"))] for row in rows]
    labels = [names[0] for names in terms]

    started = time.perf_counter()
    match = (tag_matcher if options.match == "tags" else text_matcher)(terms)
    similarity, frequency = cosine([match(document) for document in documents(options.corpus)], len(terms))
    counted = time.perf_counter()
    order = general_first(np.flatnonzero(frequency).tolist(), similarity, frequency, labels, options)
    for placed in range(1, len(order) - 1 if options.rerank else 0):
        order[placed:] = general_first(order[placed:], similarity, frequency, labels, options)
    ordered = time.perf_counter()

    print("child\tparent\tsimilarity\tentropy")
    for child, parent, score, entropy in links(np.array(order), similarity, options.tau_r):
        print(f"{labels[child]}\t{'' if parent is None else labels[parent]}\t{score:.9f}\t{entropy:.9f}")
    print(f"count {counted - started:.3f} s, centrality {ordered - counted:.3f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
