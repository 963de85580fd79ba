#pragma once

#include "core/base/limits.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct zip;

namespace nearside::geogebra {

/// A zip file's entries. Everything here throws an `Error` for damage.
class Archive {
public:
    /// The bytes must outlive this.
    explicit Archive(std::string_view bytes);

    /// The entry of that name, in whatever folder. All that are read share `limits::inflatedBytes`.
    [[nodiscard]] std::optional<std::string> read(const std::string& name);

private:
    struct Discard {
        void operator()(zip* archive) const;
    };

    std::unique_ptr<zip, Discard> zip_;
    std::size_t bytesLeft_ = limits::inflatedBytes;
};

} // namespace nearside::geogebra
