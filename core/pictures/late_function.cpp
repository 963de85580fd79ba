#include "core/pictures/late_function.h"

#include "core/base/error.h"

#include <dlfcn.h>

namespace nearside {

void* addressInLibrary(const char* library, const char* function)
{
    void* loaded = ::dlopen(library, RTLD_LAZY);
    void* address = loaded ? ::dlsym(loaded, function) : nullptr;
    if (!address)
        throw Error{std::string("this needs the library ") + library + ", which is not installed or is too old"};
    return address;
}

} // namespace nearside
