#pragma once

#include "core/graph/pairing.h"

#include <set>

namespace nearside {

/// Where what a text says differs from a model.
struct Mismatches {
    /// By their indices in the text's graph, but those that are missing by theirs in the model.
    struct Lists {
        std::vector<std::size_t> extra;
        std::vector<std::size_t> missing;
        std::vector<std::size_t> different; ///< In form, words or group.
        std::vector<std::size_t> restyled;
    };
    using Keys = std::set<std::string>;

    /// What has a key that is `excused` is passed over.
    Mismatches(const Graph& said, const Graph& model, const Keys& excused = {});

    /// True if there are none, or only colours and the like.
    [[nodiscard]] bool areOnlyOfStyle() const
    {
        return std::ranges::all_of(keys, [](const std::string& key) { return key.starts_with("style "); });
    }

    Pairs nodePairs;
    Pairs edgePairs;
    Lists nodes;
    Lists edges;
    bool direction = false;
    bool title = false;
    /// One for each mismatch, those of the kind and the title too. They go by names, so they hold for any text.
    Keys keys;
};

} // namespace nearside
