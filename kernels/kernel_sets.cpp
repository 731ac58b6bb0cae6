// Compiles the vector kernels for every instruction set, and lists those that this processor has.
#include "kernels/kernel_sets.hpp"

// The kernels shuffle 16 bytes at a time and keep vectors in records, which rules these out.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernel_sets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Where Highway would only imitate vectors, the portable kernels are quicker.
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "kernels/present-inl.hpp"
#include "kernels/spans-inl.hpp"
#endif

namespace fixie::HWY_NAMESPACE {
namespace {

KernelSet kernel_set() {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
    static const Kernels drawing{hwy::TargetName(HWY_TARGET), fill, wall, sprite, flat_plane, textured_plane, dim};
    return {&drawing, present};
#else
    return portable_kernel_set();
#endif
}

}  // namespace
}  // namespace fixie::HWY_NAMESPACE

#if HWY_ONCE
namespace fixie {

HWY_EXPORT(kernel_set);

std::vector<KernelSet> kernel_sets() {
    // Highway chooses one target for the whole process, so each is chosen in turn, once.
    static const std::vector<KernelSet> sets = [] {
        std::vector<KernelSet> found;
        for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            const KernelSet set = HWY_DYNAMIC_DISPATCH(kernel_set)();
            if (set.drawing != &portable_kernels) found.push_back(set);
        }
        hwy::GetChosenTarget().Update(hwy::SupportedTargets());
        found.push_back(portable_kernel_set());
        return found;
    }();
    return sets;
}

}  // namespace fixie
#endif
