"""Host tools for unspool, the crash unwinder for firmware and kernels."""

__version__ = "1.1.0"
