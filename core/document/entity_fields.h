#pragma once

#include <string>
#include <string_view>

namespace nearside {

/// One row of an entity.
struct EntityField {
    std::string name;
    std::string type;
    std::string keys; ///< Such as "PK, FK".

    bool operator==(const EntityField&) const = default;
};

/// Reads a field as people type it: `id int PK`, `PK id: int`, `"first name" text`, `user_id int foreign key`.
/// No word is lost: what is neither the name nor a key is the type.
[[nodiscard]] EntityField parseEntityField(std::string_view text);

} // namespace nearside
