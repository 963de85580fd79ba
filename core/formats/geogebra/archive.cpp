#include "core/formats/geogebra/archive.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/pictures/late_function.h"

#include <zip.h>

#include <array>

namespace nearside::geogebra {
namespace {

// libzip brings OpenSSL with it, which would slow every start.
namespace libzip {
constexpr const char* library = NEARSIDE_LIBZIP;
NEARSIDE_LATE(library, zip_discard);
NEARSIDE_LATE(library, zip_fclose);
NEARSIDE_LATE(library, zip_fopen_index);
NEARSIDE_LATE(library, zip_fread);
NEARSIDE_LATE(library, zip_name_locate);
NEARSIDE_LATE(library, zip_open_from_source);
NEARSIDE_LATE(library, zip_source_buffer_create);
NEARSIDE_LATE(library, zip_source_free);
NEARSIDE_LATE(library, zip_strerror);
} // namespace libzip

} // namespace

void Archive::Discard::operator()(zip* archive) const
{
    libzip::zip_discard(archive);
}

Archive::Archive(std::string_view bytes)
{
    zip_source_t* source = libzip::zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_error_t error{};
    zip_.reset(libzip::zip_open_from_source(source, ZIP_RDONLY, &error));
    if (!zip_) {
        libzip::zip_source_free(source);
        throw Error{"the zip archive is cut off or damaged"};
    }
}

std::optional<std::string> Archive::read(const std::string& name)
{
    zip_int64_t index = libzip::zip_name_locate(zip_.get(), name.c_str(), 0);
    if (index < 0)
        index = libzip::zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NODIR);
    if (index < 0)
        return std::nullopt;
    const std::unique_ptr<zip_file_t, DestroyedBy<libzip::zip_fclose>> file(
        libzip::zip_fopen_index(zip_.get(), index, 0));
    if (!file)
        throw Error{inQuotes(name) + " cannot be unpacked: " + libzip::zip_strerror(zip_.get())};
    // The size that the archive states need not be true.
    std::string bytes;
    std::array<char, 1 << 16> buffer{};
    while (const zip_int64_t count = libzip::zip_fread(file.get(), buffer.data(), buffer.size())) {
        stopIfCancelled();
        if (count < 0)
            throw Error{inQuotes(name) + " is damaged within the zip archive"};
        if (static_cast<std::size_t>(count) > bytesLeft_)
            throw Error{"it unpacks to more than " + std::to_string(limits::inflatedBytes >> 20) + " MiB"};
        bytesLeft_ -= count;
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

} // namespace nearside::geogebra
