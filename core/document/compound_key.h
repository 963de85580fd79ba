#pragma once

#include "core/document/element.h"

namespace nearside {

/// A key by which to remember what follows from a table or a sequence. Bodies are told apart by their addresses, so
/// that no look-up reads every part. The key shares the body, which keeps anything from changing it in place.
template <Compound Body>
struct CompoundKey {
    explicit CompoundKey(const Element& element) : body(std::get<Shared<Body>>(element.body)), style(element.style) {}

    struct Hash {
        std::size_t operator()(const CompoundKey& key) const { return std::hash<const Body*>()(&*key.body); }
    };

    bool operator==(const CompoundKey& other) const { return &*body == &*other.body && style == other.style; }

    Shared<Body> body;
    Shared<Style> style;
};

} // namespace nearside
