#include "core/render/svg_pictures.h"

#include "core/files/picture.h"

namespace nearside {

void SvgPictures::write(SvgMarkup& svg, const PictureMark& picture, double opacity)
{
    const Transform toPage = picture.frame.toPage();
    svg += "<image";
    svg.boxAttributes(toPage.onlyMoves() ? picture.frame.box() : picture.frame.local());
    svg.turnAttribute(toPage);
    if (opacity < 1)
        svg.attribute("opacity", opacity);
    svg.attribute("preserveAspectRatio", "none");
    svg.attribute("xlink:href", dataUrlOf(portable(*picture.picture)));
    svg += "/>\n";
}

} // namespace nearside
