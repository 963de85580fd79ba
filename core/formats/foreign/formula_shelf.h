#pragma once

#include "core/document/label.h"
#include "core/tex/setting.h"

namespace nearside {

/// Keeps formulas aside while the text round them is read as HTML or Markdown, which would misread their TeX.
class FormulaShelf {
public:
    enum class Place : std::uint8_t { InLine, OwnLine };

    /// Returns a ticket to stand in the text: a word that means nothing in any markup. With a `mode`, the formula keeps
    /// the look that it has in that mode.
    [[nodiscard]] std::string put(std::string_view source, Place place = Place::InLine,
                                  std::optional<tex::Mode> mode = {});

    /// With each formula in the place of its ticket, and in that ticket's format. A ticket is good only once.
    [[nodiscard]] Label restoredIn(Label label);

private:
    struct Formula {
        std::string source;
        Place place = Place::InLine;
        std::optional<tex::Mode> mode;
    };

    /// Takes the ticket that starts the text. The source is empty if it is not a good one.
    Formula redeem(std::string_view& text);

    std::vector<Formula> formulas_;
};

} // namespace nearside
