#pragma once

#include "core/base/overloaded.h"
#include "core/document/kinds/all.h"
#include "core/document/label.h"

namespace nearside {

/// What an element is to the text diagram that it came from, where its looks don't say.
enum class TextRole : std::uint8_t { Plain, State, Topic, Note, Title };
constexpr auto namesOf(TextRole /*tag*/)
{
    return std::to_array<std::string_view>({"plain", "state", "topic", "note", "title"});
}

/// What any element may have, and a plain line has not.
struct Extras {
    std::vector<Label> labels;
    Id group;
    Id layer; ///< Empty for the base layer.
    bool locked = false;
    bool unglued = false; ///< It makes no joints with the lines that it touches, until it is next moved.
    TextRole textRole = TextRole::Plain;
    /// If Mermaid or DOT text made it, a digest of what that said of it. It tells a change in the text from one by
    /// hand.
    std::string fromText;
    std::string unknown;

    [[nodiscard]] bool isAnnotation() const { return textRole == TextRole::Note || textRole == TextRole::Title; }

    bool operator==(const Extras&) const = default;
};

/// One thing on a page. It is a value, and cheap to copy.
struct Element {
    Id id;
    AnyBody body;
    Shared<Style> style;
    Shared<Extras> extras;
    double order = 0; ///< Within a layer, greater is nearer the front. Files hold the sequence, not these keys.

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(body.index()); }

    /// Calls the one of `cases` that takes the body. It does not compile unless every kind has a case.
    template <class... Cases>
    [[nodiscard]] auto visit(const Cases&... cases) const
    {
        const Overloaded all{cases...};
        return std::visit(Overloaded{[&](const LineBody& line) { return all(line); },
                                     [&]<class Body>(const Shared<Body>& shared) { return all(*shared); }},
                          body);
    }

    /// The same with a body to change.
    template <class... Cases>
    void visitToEdit(const Cases&... cases)
    {
        const Overloaded all{cases...};
        std::visit(Overloaded{[&](LineBody& line) { all(line); },
                              [&]<class Body>(Shared<Body>& shared) { all(shared.edit()); }},
                   body);
    }

    /// The body if it is a `Body`, or null. This is for code about one kind alone; any other code visits.
    template <class Body>
    [[nodiscard]] const Body* as() const
    {
        if constexpr (std::is_same_v<Body, LineBody>) {
            return std::get_if<LineBody>(&body);
        } else {
            const auto* shared = std::get_if<Shared<Body>>(&body);
            return shared ? &**shared : nullptr;
        }
    }

    /// The body, which must be a `Body`, to change.
    template <class Body>
    Body& edit()
    {
        if constexpr (std::is_same_v<Body, LineBody>)
            return std::get<LineBody>(body);
        else
            return std::get<Shared<Body>>(body).edit();
    }

    /// Null for a kind that has none, such as a line or a path.
    [[nodiscard]] const Frame* frame() const;
    /// Does nothing to a kind that has none.
    void setFrame(const Frame& frame);

    /// True for a table or a sequence, whose labels are those of its parts.
    [[nodiscard]] bool isCompound() const { return kind() == Kind::Table || kind() == Kind::Sequence; }

    [[nodiscard]] std::size_t labelCount() const;
    [[nodiscard]] const Label& label(std::size_t index) const;
    /// Calls `use(label, index)` for each label that is not empty.
    void forEachLabel(const std::function<void(const Label&, std::size_t)>& use) const;
    /// Lets `edit(label, index)` change each label that is not empty, as `setLabel` would.
    void editLabels(const std::function<void(Label&, std::size_t)>& edit);
    /// Sets one label, or adds it if `index` is past the last. An empty label is removed, unless it is a part's.
    void setLabel(Label label, std::size_t index = 0);
    /// The plain text of every label, one to a line.
    [[nodiscard]] std::string text() const;

    bool operator==(const Element&) const = default;
};

/// Its `type` in files and messages: the name of its kind, but "point" for a construction that is one.
[[nodiscard]] std::string_view typeNameOf(const Element& element);

[[nodiscard]] Element transformed(Element element, const Transform& transform);

/// Without the keys that a file had and we don't know.
[[nodiscard]] Element withoutUnknownKeys(Element element);

} // namespace nearside
