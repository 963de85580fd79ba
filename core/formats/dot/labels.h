#pragma once

#include "core/document/label.h"
#include "core/formats/dot/context.h"

namespace nearside::dot {

/// What a backslash and a letter stand for in a label, as `\N` does for the name of a node.
struct Substitution {
    char letter;
    std::string_view text;
};

/// All that a label is read against.
struct LabelSetting {
    Context& context;
    const Attributes& attributes;
    const Style& style;
    std::span<const Substitution> names;

    /// With the `names` put in. Other escapes stay.
    [[nodiscard]] std::string withNames(std::string_view text) const;
};

/// Plain text or HTML. A table becomes a line of text for each of its rows.
[[nodiscard]] Label labelOf(Value value, const LabelSetting& setting);

/// Text in which `\n`, `\l` and `\r` each end a line and align it.
[[nodiscard]] Label plainLabelOf(std::string_view text, const LabelSetting& setting);

/// Puts a label together from lines, whose alignment DOT gives only at their ends.
class LabelBuilder {
public:
    /// Control characters are left out.
    void add(std::string text, const TextFormat& format = {});
    void endLine(std::optional<Align> align);
    [[nodiscard]] bool lineIsEmpty() const { return line_.empty(); }
    [[nodiscard]] bool isAtStart() const { return lineIsEmpty() && !hasLines_; }
    /// `align` is for a last line that nothing has ended.
    [[nodiscard]] Label finish(std::optional<Align> align = {}) &&;

private:
    Label label_;
    Label line_;
    TextFormat formatOfBreak_;
    bool hasLines_ = false;
};

/// Puts `more` below what the label has.
void addLines(Label& label, const Label& more);

/// The label without the formats that `style` has already.
[[nodiscard]] Label withoutRepeats(Label label, const Style& style);

} // namespace nearside::dot
