#pragma once

#include <type_traits>

namespace nearside {

/// Joins lambdas into one function, for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Lets one case of a visit take several types. Unlike a bare `auto`, it does not silently take a type that is new.
template <class Type, class... Listed>
concept OneOf = (std::is_same_v<Type, Listed> || ...);

} // namespace nearside
