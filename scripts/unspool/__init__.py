"""Host tools for unspool, the crash unwinder for firmware and kernels."""
