/** The numbers by which firmware 3.60 binds the functions that have mocks. */

interface Library {
  readonly nid: number;
  readonly functions: Readonly<Record<string, number>>;
}

export const NIDS: Readonly<Record<string, Library>> = {
  SceSysmem: {
    nid: 0x37fe725a,
    functions: {
      sceKernelAllocMemBlock: 0xb9d5ebde,
      sceKernelGetMemBlockBase: 0xb8ef5818,
    },
  },
  SceLibKernel: {
    nid: 0xcae9ace6,
    functions: {
      sceKernelCreateThread: 0xc5c11ee7,
      sceKernelStartThread: 0xf08de149,
      sceKernelCreateSema: 0x1bd67366,
      sceKernelWaitSema: 0x0c7b834b,
      sceKernelGetProcessTimeLow: 0xe9f973b1,
      sceKernelExitProcess: 0x7595d9aa,
      sceIoOpen: 0x6c60ac61,
      sceIoPread: 0x52315ad7,
      sceIoLseek: 0x99ba173e,
      sceIoRename: 0xf737e369,
      sceIoRemove: 0xe20ed0f3,
      sceIoDopen: 0xa9283dd0,
      sceIoDread: 0x9c8b6624,
      sceIoMkdir: 0x9670d39f,
    },
  },
  SceSysmodule: {
    nid: 0x03fcf19d,
    functions: {
      sceSysmoduleLoadModule: 0x79a0160a,
    },
  },
  SceLibRng: {
    nid: 0xf9ac7cf8,
    functions: {
      sceKernelGetRandomNumber: 0xb2700165,
    },
  },
  SceNetCtl: {
    nid: 0xc6083ae1,
    functions: {
      sceNetCtlInit: 0x495ca1db,
      sceNetCtlInetGetInfo: 0xb26d07f3,
    },
  },
  SceNet: {
    nid: 0x6bf8b2a2,
    functions: {
      sceNetInit: 0xeb03e265,
      sceNetSocket: 0xf084fce3,
      sceNetSetsockopt: 0x065505ca,
      sceNetBind: 0x1296a94b,
      sceNetListen: 0x7a8da094,
      sceNetAccept: 0x1adf9bb1,
      sceNetRecv: 0x023643b7,
      sceNetSend: 0xe3dd8cd9,
      sceNetSocketClose: 0x29822b4d,
    },
  },
  SceProcessmgr: {
    nid: 0x2dd91812,
    functions: {
      sceKernelPowerTick: 0x2252890c,
    },
  },
  SceIofilemgr: {
    nid: 0xf2ff276e,
    functions: {
      sceIoWrite: 0x34efd876,
      sceIoSyncByFd: 0x16512f59,
      sceIoDclose: 0x422a221a,
      sceIoClose: 0xc70b8886,
    },
  },
  SceThreadmgr: {
    nid: 0x859a24b1,
    functions: {
      sceKernelDelayThread: 0x4b675d05,
      sceKernelSignalSema: 0xe6b761d1,
    },
  },
  SceCtrl: {
    nid: 0xd197e3c7,
    functions: {
      sceCtrlSetSamplingMode: 0xa497b150,
      sceCtrlPeekBufferPositive: 0xa9c3ced6,
    },
  },
  SceDisplay: {
    nid: 0x5ed8f994,
    functions: {
      sceDisplayWaitVblankStart: 0x5795e898,
      sceDisplayGetVcount: 0xb6fde0ba,
    },
  },
  SceDisplayUser: {
    nid: 0x4faacd11,
    functions: {
      sceDisplaySetFrameBuf: 0x7a410b64,
    },
  },
  SceAudio: {
    nid: 0x438bb957,
    functions: {
      sceAudioOutOpenPort: 0x5bc341e4,
      sceAudioOutOutput: 0x02db3f5f,
    },
  },
  ScePower: {
    nid: 0x1082da7f,
    functions: {
      scePowerSetArmClockFrequency: 0x74db5ae5,
      scePowerSetBusClockFrequency: 0xb8d7b3fb,
      scePowerSetGpuClockFrequency: 0x717db06c,
      scePowerSetGpuXbarClockFrequency: 0xa7739dbe,
    },
  },
  SceGxm: {
    nid: 0xf76b66bd,
    functions: {
      sceGxmInitialize: 0xb0f1e4ec,
      sceGxmMapMemory: 0xc61e34fc,
      sceGxmMapVertexUsseMemory: 0xfa437510,
      sceGxmMapFragmentUsseMemory: 0x008402c6,
      sceGxmCreateContext: 0xe84ce5b4,
      sceGxmCreateRenderTarget: 0x207af96b,
      sceGxmSyncObjectCreate: 0x6a6013e1,
      sceGxmColorSurfaceInit: 0xed0f6e25,
      sceGxmDepthStencilSurfaceInit: 0xca9d41d1,
      sceGxmShaderPatcherCreate: 0x05032658,
      sceGxmShaderPatcherRegisterProgram: 0x2b528462,
      sceGxmShaderPatcherCreateVertexProgram: 0xb7bba6d5,
      sceGxmShaderPatcherCreateFragmentProgram: 0x4ed2e49d,
      sceGxmProgramFindParameterByName: 0x277794c4,
      sceGxmProgramParameterGetResourceIndex: 0x5c79d59a,
      sceGxmTextureInitLinear: 0x4811aecb,
      sceGxmTextureSetPalette: 0xdd6aabfa,
      sceGxmTextureSetMinFilter: 0x416764e3,
      sceGxmTextureSetMagFilter: 0xfa695fd7,
      sceGxmBeginScene: 0x8734ff4e,
      sceGxmEndScene: 0xfe300e2f,
      sceGxmFinish: 0x0733d8ae,
      sceGxmDisplayQueueAddEntry: 0xec5c26b5,
      sceGxmDisplayQueueFinish: 0xb98c5b0d,
      sceGxmSetVertexProgram: 0x31ff8abd,
      sceGxmSetFragmentProgram: 0xad2f48d9,
      sceGxmSetVertexStream: 0x895df2e9,
      sceGxmSetFragmentTexture: 0x29c34df5,
      sceGxmReserveVertexDefaultUniformBuffer: 0x97118913,
      sceGxmReserveFragmentDefaultUniformBuffer: 0x7b1fabb6,
      sceGxmSetUniformDataF: 0x65dd0c84,
      sceGxmSetCullMode: 0xe1ca72ae,
      sceGxmSetFrontDepthFunc: 0x14bd831f,
      sceGxmSetFrontDepthWriteEnable: 0xf32cbf34,
      sceGxmSetFrontStencilFunc: 0xb8645a9a,
      sceGxmSetFrontStencilRef: 0x8fa6fe44,
      sceGxmDraw: 0xbc059afc,
    },
  },
};
