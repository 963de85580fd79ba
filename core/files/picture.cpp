#include "core/files/picture.h"

#include "core/base/error.h"

#include <QByteArray>

namespace nearside {

Picture pictureFromDataUrl(std::string_view url)
{
    constexpr std::string_view scheme = "data:";
    const auto comma = url.find(',');
    if (!url.starts_with(scheme) || comma == std::string_view::npos)
        throw Error{R"(a picture must be inside the file, as "data:image/png;base64,…")"};
    const std::string_view type = url.substr(scheme.size(), url.find_first_of(";,") - scheme.size());
    return {std::string(type),
            QByteArray::fromBase64(QByteArray::fromStdString(std::string(url.substr(comma + 1)))).toStdString()};
}

std::string dataUrlOf(const Picture& picture)
{
    return "data:" + picture.mimeType + ";base64," + QByteArray::fromStdString(picture.bytes).toBase64().toStdString();
}

} // namespace nearside
