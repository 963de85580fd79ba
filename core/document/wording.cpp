#include "core/document/wording.h"

namespace nearside {

Label unformatted(const Label& label)
{
    Label bare;
    for (const TextRun& run : label.runs)
        bare.append(run.text, {.math = run.format.math});
    return bare;
}

Label joinedLabelsOf(const Element& element)
{
    Label all;
    element.forEachLabel(
        [&](const Label& label, std::size_t) { all.append(all.empty() ? "" : "\n").append(unformatted(label)); });
    return all;
}

} // namespace nearside
