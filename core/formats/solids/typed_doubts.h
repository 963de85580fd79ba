#pragma once

#include "core/formats/solids/point_set.h"

// What typed points may mean in two ways. Each case gets a message, since a guess could give another solid.
namespace nearside {

/// True for a number such as 1,200 or 1.200, whose `sign` may be a decimal sign or stand between thousands.
[[nodiscard]] bool mayMarkThousands(std::string_view number, char sign);

/// Watches the numbers of a list. 1,200 is clear only if another number shows that the comma is the decimal sign.
/// 1.200 is clear unless the list looks as if it came from a country that writes 1,5.
class DecimalSigns {
public:
    void see(std::string_view number, std::size_t line);
    /// Throws an `Error` that names the line of a number that is not clear.
    void check(bool hasSemicolons) const;

private:
    struct Sign {
        bool isDecimal = false;
        std::string_view doubtful; ///< The first number in which it may stand between thousands.
        std::size_t line = 0;
    };
    Sign point_;
    Sign comma_;
};

/// True for "Total" and its like, in some languages.
[[nodiscard]] bool namesTotals(std::string_view name);

/// True if the last point is the sum of the others, and has a word for its name, or alone has none.
[[nodiscard]] bool mayEndInTotals(const PointSet& set);

} // namespace nearside
