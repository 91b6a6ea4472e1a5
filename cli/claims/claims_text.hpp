#pragma once

#include "decoder/claims/derive.hpp"

/// Claims as text, for people and for programs.
namespace heel::cli {

/// "37 pets, 72 forms: 72 derived, 0 pinned, 0 ambiguous".
std::string claims_summary(const decoder::Claims& claims);
/// Writes the claims in any format of `heel claims`. `package` is for Java.
std::string claims_text(const decoder::Claims& claims, const std::string& format,
                        const std::string& package = "");
std::string explanation_text(const decoder::Explanation& explanation);

}  // namespace heel::cli
