#pragma once

#include "decoder/claims/claims.hpp"

/// The claims as source code for a server. The same claims always give the same text, and it is all ASCII.
namespace heel::decoder {

/// Java's limit on the size of a method allows an enum only so many constants.
inline constexpr std::size_t max_java_forms = 1'500;

/// The enum PetForm, for PetForm.java, in Java 8. `package` may be empty. An Error if it is not a package
/// name.
std::string claims_java(const Claims& claims, const std::string& package);
std::string claims_typescript(const Claims& claims);

}  // namespace heel::decoder
