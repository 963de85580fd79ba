#include "core/disk/permissions.h"

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <ranges>

namespace nearside {
namespace {

constexpr const char* aclAttribute = "system.posix_acl_access";

bool hasAcl(const FilePath& file)
{
    return ::getxattr(file.c_str(), aclAttribute, nullptr, 0) > 0;
}

/// Returns false if the open file's ACL is not now the same as the original's.
bool copyAttributes(const FilePath& original, int descriptor)
{
    // A new file inherits its folder's default ACL, which the original need not have.
    bool sameAcl = ::fremovexattr(descriptor, aclAttribute) == 0 || errno == ENODATA || errno == ENOTSUP;
    std::string names(XATTR_LIST_MAX, '\0');
    names.resize(std::max<ssize_t>(::listxattr(original.c_str(), names.data(), names.size()), 0));
    std::string value(XATTR_SIZE_MAX, '\0');
    for (const auto part : std::views::split(names, '\0')) {
        const std::string name(part.begin(), part.end());
        const ssize_t size = ::getxattr(original.c_str(), name.c_str(), value.data(), value.size());
        const bool copied = size >= 0 && ::fsetxattr(descriptor, name.c_str(), value.data(), size, 0) == 0;
        if (name == aclAttribute)
            sameAcl = copied;
    }
    return sameAcl;
}

} // namespace

void copyPermissions(const FilePath& original, int descriptor)
{
    struct stat old{};
    if (::stat(original.c_str(), &old) != 0)
        return;
    // Only root may give a file away, but any member of its group may keep that.
    const bool sameGroup =
        ::fchown(descriptor, old.st_uid, old.st_gid) == 0 || ::fchown(descriptor, ::geteuid(), old.st_gid) == 0;
    mode_t mode = old.st_mode & ALLPERMS;
    if (!copyAttributes(original, descriptor) || (!sameGroup && hasAcl(original))) {
        mode &= S_IRWXU;
    } else if (!sameGroup) {
        // People move between "group" and "others", so both get only what both had.
        const mode_t common = mode & (mode >> 3) & S_IRWXO;
        mode = (mode & S_IRWXU) | (common << 3) | common;
    }
    ::fchmod(descriptor, mode);
}

} // namespace nearside
