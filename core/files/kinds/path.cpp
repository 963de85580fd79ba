#include "core/files/kinds/path.h"

#include "core/geometry/json.h"

namespace nearside {

bool PathReader::read(std::string_view key, JsonValue value)
{
    if (key == "points")
        path_.points = value.list(readPair);
    else if (key == "closed")
        path_.closed = value.boolean();
    else if (key == "smooth")
        path_.smooth = value.boolean();
    else
        return false;
    return true;
}

PathBody PathReader::finish(const JsonValue& element)
{
    if (path_.points.size() < 2)
        element.fail(R"(a path needs two or more "points")");
    return std::move(path_);
}

void writeFields(JsonWriter& writer, const PathBody& path, const Shorthand& /*shorthand*/)
{
    writePairs(writer.key("points"), path.points);
    writer.fieldUnless("closed", path.closed).fieldUnless("smooth", path.smooth);
}

int versionFor(const PathBody& /*path*/)
{
    return 1;
}

} // namespace nearside
