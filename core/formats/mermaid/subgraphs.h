#pragma once

#include "core/formats/mermaid/builder.h"
#include "core/formats/mermaid/labels.h"

namespace nearside::mermaid {

/// The `subgraph … end` blocks of a flowchart or an ER diagram. A node belongs to the first to close that names it.
class Subgraphs {
public:
    Subgraphs(GraphBuilder& builder, Scanner& in, Notes& notes) : builder_(builder), in_(in), notes_(notes) {}

    /// Takes `subgraph`, `end` or `direction`, if one comes next.
    bool takeStatement(LetterCase letters);
    /// Says that the node is named here.
    void addMember(std::size_t node);
    /// Fails if one is still open. Makes their nodes groups, whatever those have been made before.
    void finish();

    /// What was said outside of any subgraph.
    [[nodiscard]] std::optional<Direction> outerDirection() const { return outerDirection_; }

private:
    struct Open {
        std::optional<std::size_t> node; ///< One that has only a title gets its name when it closes.
        Label title;
        TextRange heading;
        std::optional<Direction> direction;
        std::vector<std::size_t> members;
    };

    void open(std::size_t start);
    void close();

    GraphBuilder& builder_;
    Scanner& in_;
    Notes& notes_;
    std::vector<Open> open_;
    std::unordered_map<std::size_t, Label> titles_;
    std::size_t closed_ = 0;
    std::optional<Direction> outerDirection_;
};

struct BracketedText {
    std::string text;
    std::size_t closer = 0; ///< Which of them ended it.
};

/// Takes a label, quoted or not, and the first of `closers` that comes after it.
[[nodiscard]] BracketedText takeBracketed(Scanner& in, std::initializer_list<std::string_view> closers);

} // namespace nearside::mermaid
