#pragma once

#include "core/base/color.h"

#include <unordered_map>
#include <vector>

namespace nearside::tikz {

/// The colours, styles and arrow tips of a picture. Each function gives a name, and defines it at its first use.
class Definitions {
public:
    /// Such as "darkBlue". Its alpha is ignored.
    [[nodiscard]] std::string color(Color color);
    /// `stem`, followed by a number if other options already have that name.
    [[nodiscard]] std::string style(const std::string& stem, const std::string& options);
    [[nodiscard]] std::string tip(const std::string& specification);

    [[nodiscard]] bool hasTips() const { return !tips_.entries.empty(); }
    /// The lines that define them all.
    [[nodiscard]] std::string text() const;

private:
    struct Names {
        std::string nameOf(const std::string& value, const std::string& stem, std::string_view beforeNumber);

        std::vector<std::pair<std::string, std::string>> entries; ///< Names and values, in the order of first use.
        std::unordered_map<std::string, std::string> byValue;
        std::unordered_map<std::string, int> usesOfStem;
    };

    Names colors_;
    Names styles_;
    Names tips_;
};

} // namespace nearside::tikz
