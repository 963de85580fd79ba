#include "core/formats/geogebra/pictures.h"

#include "core/pictures/picture.h"

namespace nearside::geogebra {

Element placedPicture(std::string bytes, Tag image, Objects& objects, Notes& notes)
{
    Element picture = imageElementOf(std::move(bytes), notes);
    const Frame pixels = *picture.frame();
    const Transform toPage = objects.view.fromPixels.then(plane::toPage);

    // By their numbers: the bottom left, the bottom right, the top left and the middle.
    std::array<std::optional<Point>, 4> corners;
    for (const Tag start : image.all("startPoint"))
        if (const std::optional<Point> place = objects.placeOf(start))
            corners[std::clamp(start.whole("number"), 0, 3)] = plane::toPage(*place);
    if (const std::optional<Point> pixel = image["absoluteScreenLocation"].point())
        corners = {toPage(*pixel)};

    const auto [origin, right, top, middle] = corners;
    const Vector across = origin && right ? *right - *origin : toPage(Vector{pixels.width, 0});
    const Vector down = origin && top     ? *origin - *top
                        : origin && right ? across.perpendicular() * (pixels.height / pixels.width)
                                          : toPage(Vector{0, pixels.height});
    const Point topLeft = origin ? *origin - down : middle.value_or(Point{}) - (across + down) / 2;
    picture.setFrame(pixels.transformed({across / pixels.width, down / pixels.height, topLeft - Point{}}));
    if (const double opacity = image["objColor"].number("alpha").value_or(1); opacity < 1)
        picture.style.edit().opacity = opacity;
    return picture;
}

} // namespace nearside::geogebra
